import type { Inference } from "../../engine/judge/infer-problem.ts";
import type { Comparison, ComparisonProgress } from "../../engine/timing/comparison.ts";
import type { Diagnostic } from "../../problem/model/diagnostic.ts";
import type { GrowthResult, SolutionResult } from "../../problem/model/result.ts";
import type { Round } from "./round.ts";
import type { Help } from "./show.ts";
import type { Statement } from "./statement.ts";
import type { Scope, Tried } from "./watch-trials.ts";

export type WatchAction =
  "examples" | "input" | "suite" | "trace" | "compare" | "hint" | "editorial" | "solution" | "next";

/** An action as it is asked for. `editorial` and `solution` go into the history, so a view asks the user first. */
export type WatchCommand =
  | Exclude<WatchAction, "input">
  | { input: string }
  /** Runs what a save would. */
  | "run"
  /** Runs the suite this once, whatever the scope. */
  | "submit"
  /** The saves from now on run the examples and these inputs. */
  | { besideExamples: string[] }
  /** Steps through this input, and not the one that failed. */
  | { trace: string };

/** What the history says of the problem that is open. */
export interface Effort {
  /** The latest round, whose clock may be running. */
  round?: Round | undefined;
  /** The round that last solved it, and when to review it, in milliseconds since 1970. */
  solved?: { round: Round; dueAt: number } | undefined;
}

/** Each replaces what the last of its kind said. */
export type WatchEvent =
  /** The first event, and the first after `next`. Nothing that was said before it holds any longer. */
  | { kind: "opened"; file: string; language: string; statement: Statement }
  /** The request named only the file. */
  | ({ kind: "inferred" } & Inference)
  /** The problem's files changed. */
  | { kind: "statement"; statement: Statement }
  /** The hints that have been revealed, as Markdown. */
  | { kind: "hints"; hints: string[] }
  | { kind: "effort"; effort: Effort }
  /** Those that would do something now. */
  | { kind: "actions"; actions: WatchAction[] }
  /** The file is still the stub, so there is nothing to judge. */
  | { kind: "untouched" }
  /** `total` is zero until the first case has run. */
  | { kind: "judging"; isSuite: boolean; done: number; total: number }
  /** A failure comes twice: as it was found, and again when it is final. */
  | { kind: "result"; result: SolutionResult; isFinal: boolean }
  | { kind: "scope"; scope: Scope }
  /** In the place of `result` outside the suite. It too may come twice, if something failed. */
  | ({ kind: "tried"; isFinal: boolean } & Tried)
  | { kind: "tracing" }
  /** A result that was sent before, with its trace or a note on why it has none. */
  | { kind: "trace"; result: SolutionResult }
  /** The editorial, or the solutions that come with the problem. */
  | Help
  /** How the accepted solution's time grows. It holds until the next result. */
  | { kind: "growth"; growth: GrowthResult }
  /** The search goes on behind an accepted result. A find comes as another result. */
  | { kind: "searching"; passed: number; isOver: boolean }
  | ComparisonProgress
  | { kind: "comparison"; comparison: Comparison }
  /** There can be no verdict until something is saved again. */
  | { kind: "error"; diagnostics: Diagnostic[] }
  /** Something went wrong that changes no verdict. It holds for later files too. */
  | { kind: "warning"; message: string };
