import { enumerateLevels } from "../../../engine/cases/enumerate.ts";
import { familyNames } from "../../../engine/cases/family.ts";
import { describeInput } from "../../../engine/cases/suite.ts";
import { UNCHECKED } from "../../../engine/judge/assess.ts";
import { hardInputs } from "../../../engine/judge/hard-inputs.ts";
import type { Session } from "../../../engine/judge/session.ts";
import type { Solution } from "../../../engine/judge/solution.ts";
import { aimedStrategies } from "../../../engine/search/aimed-strategies.ts";
import { constantsOf } from "../../../engine/search/constants.ts";
import { openCorpus } from "../../../engine/search/corpus.ts";
import { type Found, openPortfolio } from "../../../engine/search/portfolio.ts";
import { canSearch } from "../../../engine/search/short-search.ts";
import { generalStrategies } from "../../../engine/search/strategies.ts";
import { streamOracle } from "../../../engine/search/stream-oracle.ts";
import type { Case } from "../../../problem/model/case.ts";
import type { Problem } from "../../../problem/model/problem.ts";
import { guarded } from "../../../problem/spec/guard.ts";
import { featureCacheKey, rememberWithReads } from "../../../runtime/store/remember.ts";

/** In the cost of a small case: ten times what the search that ends a run gets. */
const BUDGET = 3000;
const ROOMS = [50, 50, 300, 3000];
const ENUMERATION_STEPS = 40_000;
const SMALLEST_CASES = 1500;
/** How long a reference that the spec allows to be slow is asked. */
const SLOW_REFERENCE_MS = 5000;

export function hasInputsToSearch(problem: Problem): boolean {
  const hasSource = problem.task.kind !== "text" || familyNames(problem).length > 0;
  return hasSource && problem.reference !== undefined && canSearch(problem);
}

async function searchInputs({ problem, settings }: Session, suite: Case[], original: Solution): Promise<Found[]> {
  const smallest = guarded(() =>
    [...enumerateLevels(problem, ENUMERATION_STEPS)]
      .flatMap(({ inputs }) => inputs)
      .slice(0, SMALLEST_CASES)
      .map((input, index) => describeInput(problem, `search-small-${index + 1}`, "generated", input)),
  );
  const strategies = [...generalStrategies(problem), ...aimedStrategies(problem, await constantsOf(original))];
  const corpus = openCorpus(problem.task, suite);
  const portfolio = openPortfolio(problem, `${settings.seed} mutants`, strategies, corpus, suite);
  const found = new Map(smallest.map((made) => [made.payload, made]));
  const tryEachRoom = (): void => {
    for (const made of ROOMS.map((room) => portfolio.next(room))) if (made) found.set(made.payload, made);
  };
  // A guard costs more than a small case does, so a hundred of them share one.
  while (portfolio.spent() < BUDGET)
    guarded(() => {
      for (let round = 0; round < 25; round++) tryEachRoom();
    }, 4);
  for (const { payload } of suite) found.delete(payload);
  return [...found.values()].sort((a, b) => a.payload.length - b.payload.length);
}

/** Cases from outside the suite, shortest first. A solution's mutants have nearly its constants, so they share them. */
export function searchedCases(session: Session, suite: Case[], original: Solution): Promise<Case[]> {
  const { problem, reference } = session;
  const key = featureCacheKey("mutant-search", session.digest(), original.source.text);
  return rememberWithReads(key, problem.hookReads, async () => {
    const found = await searchInputs(session, suite, original);
    const deadline = performance.now() + SLOW_REFERENCE_MS;
    const expectedOf = streamOracle(problem, reference, hardInputs(problem.task), () => performance.now() > deadline);
    const answers = await Promise.all(found.map(expectedOf));
    return found.flatMap((made, index) => {
      const expected = answers[index];
      return expected === undefined || expected === UNCHECKED ? [] : [{ ...made, expected }];
    });
  });
}
