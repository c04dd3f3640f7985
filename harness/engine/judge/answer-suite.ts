import type { Case } from "../../problem/model/case.ts";
import { ProblemError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { digest } from "../../runtime/store/cache.js";
import type { Oracle } from "../cases/suite.ts";
import { NO_ANSWER, UNCHECKED } from "./assess.ts";
import type { Reference } from "./reference.ts";
import type { Demand } from "./reference-demand.ts";
import { answerWithinBudget } from "./slow-reference.ts";

/** For each generated case of a suite, by the digest of its payload: whether its answer is checked. */
export type CheckedCases = Record<string, boolean>;

export function checkedCasesOf(suite: Case[]): CheckedCases {
  const asked = suite.filter(({ file }) => file === undefined);
  return Object.fromEntries(asked.map(({ payload, expected }) => [digest(payload), expected !== UNCHECKED]));
}

/**
 * Gives `make` the oracle that suits the problem, and finishes what it makes. With `settled`, how far a slow reference
 * gets has been decided elsewhere, and the clock has no say.
 */
export async function withAnswers(
  problem: Problem,
  reference: Reference | undefined,
  { demand, settled }: { demand: Demand; settled?: CheckedCases | undefined },
  make: (oracle: Oracle | undefined) => Promise<Case[]>,
): Promise<Case[]> {
  const later: Oracle = async () => UNCHECKED;
  if (problem.isInteractive) return make(async () => NO_ANSWER);
  if (!reference) return make(problem.generate ? later : undefined);
  if (settled) {
    const cases = await make(async (payload, name) =>
      settled[digest(payload)] ? reference.answer(payload, name) : UNCHECKED,
    );
    return cases.filter(({ origin, payload }) => origin !== "generated" || Object.hasOwn(settled, digest(payload)));
  }
  if (demand === "complete") return make(reference.answer);
  const cases = await answerWithinBudget(problem, reference, await make(later), demand);
  const isUseless =
    cases.length > 0 && cases.every(({ origin, expected }) => origin === "generated" && expected === UNCHECKED);
  if (demand === "partial" || !isUseless) return cases;
  throw new ProblemError({
    message: `the reference of ${problem.id} finishes none of the generated cases`,
    place: { file: reference.solution.file },
    help: "look for an endless loop or recursion; if even the smallest inputs are too much for it, add `generate: true`",
  });
}
