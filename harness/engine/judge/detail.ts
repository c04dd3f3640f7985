import { type Case, mustThrow } from "../../problem/model/case.ts";
import { decode } from "../../problem/model/codec.ts";
import type { MatchRule, Problem } from "../../problem/model/problem.ts";
import type { CaseDetail } from "../../problem/model/result.ts";
import { showCall } from "../../problem/model/show-value.ts";
import { plainCopy } from "../../problem/model/value.ts";
import type { Fault } from "../../problem/model/verdict.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import type { Matching } from "../../problem/types/pictures.ts";
import { picturesOf } from "../../problem/types/pictures.ts";
import { caseWords } from "../cases/case-words.ts";
import { valuesMatch } from "../checkers/compare.ts";
import type { Assessment } from "./assess.ts";
import { UNCHECKED } from "./assess.ts";
import type { Program } from "./prepare.ts";
import { stdinOf } from "./run-context.ts";
import type { Solution } from "./solution.ts";

export function faultDetail({ source }: Solution, fault: Fault): CaseDetail {
  const excerpt = fault.line ? source.text.split("\n")[fault.line - 1] : undefined;
  return {
    shrunk: false,
    message: fault.message,
    line: excerpt === undefined ? undefined : fault.line,
    excerpt,
    printed: "",
  };
}

function matchingOf({ hooks, checker, compare }: Problem): Matching | undefined {
  if (hooks.check || checker.length > 0) return undefined;
  const itemRule: MatchRule = compare.order === "unordered" ? { ...compare, order: "exact" } : compare;
  return { isOrdered: compare.order === "exact", matches: (one, other) => valuesMatch(one, other, itemRule) };
}

/** Everything that a report may show of one run of one case. */
export function caseDetail(
  problem: Problem,
  program: Program,
  shown: Pick<Case, "name" | "origin" | "isDerived" | "size" | "payload" | "expected">,
  assessment: Assessment,
): CaseDetail {
  const { task, hooks } = problem;
  const { fault, outcome, actual, diff } = assessment;
  if (fault?.verdict === "compile-error") return faultDetail(program.solution, fault);
  const input = decodeInput(task, shown.payload);
  const expected = shown.expected === UNCHECKED || problem.isInteractive ? undefined : decode(shown.expected);
  const drawing = expected !== undefined && !mustThrow(expected) && hooks.draw?.(plainCopy(input), plainCopy(expected));
  return {
    ...(fault && faultDetail(program.solution, fault)),
    case: shown.name,
    caseWords: caseWords(problem, shown),
    shrunk: false,
    size: shown.size,
    input,
    call: task.kind === "text" ? undefined : showCall(task, input),
    stdin: program.mode === "program" ? stdinOf(program, shown.payload) : undefined,
    expected,
    actual,
    message: fault ? [outcome.hint, fault.message].filter(Boolean).join("\n") : "",
    diff,
    dialogue: outcome.dialogue,
    drawing: drawing || undefined,
    mayBreak: fault && shown.origin === "generated" && problem.unresolved.length > 0 ? problem.unresolved : undefined,
    pictures: hooks.draw
      ? undefined
      : picturesOf(task, input, { expected, returned: fault && actual }, matchingOf(problem)),
    printed: outcome.printed,
  };
}
