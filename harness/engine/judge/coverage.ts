import type { Case } from "../../problem/model/case.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Coverage } from "../../problem/model/result.ts";
import { formatCount, plural } from "../../problem/model/text.ts";
import { UNCHECKED } from "./assess.ts";

/** Undefined when every case has an expected output. */
export function coverageOf(cases: Case[]): Coverage | undefined {
  const unchecked = cases.filter(({ expected }) => expected === UNCHECKED);
  if (unchecked.length === 0) return undefined;
  const belowSize = unchecked.reduce((least, { size }) => Math.min(least, size), Number.MAX_VALUE);
  return { cases: cases.length - unchecked.length, of: cases.length, belowSize };
}

/** Where answers stop being checked, if they do. */
export function notesOnAnswers(problem: Problem, cases: Case[]): string[] {
  const coverage = coverageOf(cases);
  if (!coverage) return [];
  const { reference, referenceWhere } = problem;
  const beyond = referenceWhere ? "the reference is not asked about" : "the reference cannot finish";
  if (coverage.cases === 0) {
    const why = reference ? `${beyond} such an input` : "the problem has no reference to give the answer";
    return [`the result was not checked, since ${why}`];
  }
  const others = `the other ${plural(coverage.of - coverage.cases, "case")}`;
  const rest = "only time, memory and crashes count";
  if (reference) {
    const share = `${formatCount(coverage.cases)} of ${plural(coverage.of, "case")}`;
    const small = `every one below size ${formatCount(coverage.belowSize)}`;
    return [`answers are checked on ${share}, and on ${small}; ${beyond} ${others}, where ${rest}`];
  }
  const hasStored = cases.some(({ origin, expected }) => origin === "stored" && expected !== UNCHECKED);
  const written = hasStored ? "examples and stored cases" : "examples";
  return [`answers are checked on the ${written} only, since the problem has no reference; on ${others}, ${rest}`];
}

/** For a pass of the whole suite. */
export function notesOnExamples({ reference }: Problem, cases: Case[]): string[] {
  if (cases.length === 0 || cases.some(({ origin }) => origin !== "example")) return [];
  const why = reference ? "no other case could be made" : "the problem has no reference and no stored cases";
  return [`only ${plural(cases.length, "example")} ran, since ${why}`];
}
