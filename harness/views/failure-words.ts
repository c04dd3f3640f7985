import type { CaseDetail, SolutionResult } from "../problem/model/result.ts";
import { formatCount, printableLine } from "../problem/model/text.ts";
import type { Verdict } from "../problem/model/verdict.ts";
import { verdictWords } from "../problem/model/verdict.ts";

/** A failure on an input that may break a constraint is not stated as a fact. */
export function resultWords({ verdict, failure }: Pick<SolutionResult, "verdict" | "failure">): string {
  return `${failure?.mayBreak ? "possible " : ""}${verdictWords(verdict)}`;
}

/** Such as `wrong answer on example 2`. An input that was made from the case may no longer be of its kind. */
export function headline(verdict: Verdict, detail: CaseDetail): string {
  const lead = detail.originalSize === undefined ? " on" : ", shrunk from";
  const where = detail.caseWords === undefined ? "" : `${lead} ${printableLine(detail.caseWords)}`;
  return resultWords({ verdict, failure: detail }) + where;
}

/** For a time or memory failure. Another input of the smaller size may fail too, so nothing is said of that size. */
export function onsetWords(verdict: Verdict, { size, passedSize }: CaseDetail): string | undefined {
  if ((verdict !== "time-limit" && verdict !== "memory-limit") || size === undefined) return undefined;
  const passed = passedSize === undefined ? "" : `; one input of size ${formatCount(passedSize)} stayed within it`;
  return `this input, of size ${formatCount(size)}, is over the limit${passed}`;
}
