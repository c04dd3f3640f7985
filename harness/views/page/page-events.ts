import type { WatchEvent } from "../../features/practice/watch-events.ts";
import type { Diagnostic } from "../../problem/model/diagnostic.ts";
import type { GrowthResult, SolutionResult } from "../../problem/model/result.ts";
import type { Trace } from "../../problem/model/trace.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import { growthWords } from "../growth-words.ts";
import type { CheckingRules, RunView } from "./case-view.ts";
import { runView } from "./case-view.ts";
import type { ComparisonView } from "./comparison-view.ts";
import { comparisonView } from "./comparison-view.ts";
import type { StatementView } from "./statement-view.ts";
import { statementView } from "./statement-view.ts";
import { withoutFlags } from "./without-flags.ts";

/** A verdict on the whole suite. */
export interface SubmissionView {
  verdict: Verdict;
  passed: number;
  slowestMs: number;
  /** Undefined if it is accepted. */
  failure?: RunView | undefined;

  notes: string[];
}

export interface InputView {
  text: string;
  run?: RunView | undefined;
  diagnostics?: Diagnostic[] | undefined;
}

type Unchanged =
  "hints" | "effort" | "actions" | "untouched" | "judging" | "tracing" | "help" | "searching" | "error" | "warning";

/** The events of a watch, as the page is sent them. */
export type PageEvent =
  | Extract<WatchEvent, { kind: Unchanged }>
  | { kind: "statement"; statement: StatementView }
  | { kind: "result"; submission: SubmissionView; isFinal: boolean }
  | { kind: "tried"; examples: RunView[]; inputs: InputView[]; isFinal: boolean }
  | { kind: "trace"; trace: Trace | undefined; notes: string[] }
  | { kind: "growth"; growth: GrowthView }
  | { kind: "comparing"; fraction: number }
  | { kind: "comparison"; comparison: ComparisonView };

export type GrowthView = GrowthResult & { words: string };

export function submissionView(rules: CheckingRules, result: SolutionResult): SubmissionView {
  const { verdict, cases, failure } = result;
  return {
    verdict,
    passed: cases.filter((one) => one.verdict === "accepted").length,
    slowestMs: cases.reduce((most, { cpuMs }) => Math.max(most, cpuMs), 0),
    failure: failure && runView(rules, result),

    notes: failure ? [] : result.notes.map(withoutFlags),
  };
}

/** Undefined for an event that the page has no use for. */
export function pageEventOf(event: WatchEvent, rules: CheckingRules): PageEvent | undefined {
  switch (event.kind) {
    case "inferred":
    case "scope":
      return undefined;
    case "opened":
    case "statement":
      return { kind: "statement", statement: statementView(event.statement) };
    case "result":
      return { kind: "result", submission: submissionView(rules, event.result), isFinal: event.isFinal };
    case "tried": {
      const inputs = event.inputs.map(({ text, result, diagnostics }) => ({
        text,
        run: result && runView(rules, result),
        diagnostics: diagnostics?.map(({ message, help }) => ({ message, help })),
      }));
      return {
        kind: "tried",
        examples: event.results.flatMap((one) => runView(rules, one) ?? []),
        inputs,
        isFinal: event.isFinal,
      };
    }
    case "trace":
      return { kind: "trace", trace: event.result.trace, notes: event.result.notes.map(withoutFlags) };
    case "growth":
      return { kind: "growth", growth: { ...event.growth, words: growthWords(event.growth) } };
    case "comparing":
      return { kind: "comparing", fraction: event.fraction };
    case "comparison":
      return { kind: "comparison", comparison: comparisonView(event.comparison) };
    default:
      return event;
  }
}
