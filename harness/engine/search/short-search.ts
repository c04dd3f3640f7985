import type { Case } from "../../problem/model/case.ts";
import { clamp } from "../../problem/model/constraint.ts";
import { diagnosticsOf } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { generatesCases } from "../../problem/model/problem.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { cacheKey, rememberWithReads } from "../../runtime/store/remember.ts";
import { UNCHECKED } from "../judge/assess.ts";
import { coverageOf } from "../judge/coverage.ts";
import { hardInputs } from "../judge/hard-inputs.ts";
import type { Searcher } from "../judge/judge.ts";
import { mapConcurrently } from "../judge/pool.ts";
import { BRIEF_MS, patienceOf } from "../judge/reference-demand.ts";
import type { Session } from "../judge/session.ts";
import { aimedStrategies } from "./aimed-strategies.ts";
import type { Constants } from "./constants.ts";
import { constantsOf } from "./constants.ts";
import { openCorpus } from "./corpus.ts";
import { casesNearTheLimit } from "./near-limit.ts";
import type { Found, Portfolio } from "./portfolio.ts";
import { openPortfolio } from "./portfolio.ts";
import type { Strategy } from "./strategies.ts";
import { generalStrategies } from "./strategies.ts";

/** The search that ends a run. Its cases depend on the problem, the seed and the source's constants, and are cached. */

/** Budgets, in the cost of a small case. */
const GENERAL_BUDGET = 450;
const BUDGET_PER_CONSTANT = 90;
/** Further constants add nothing to the budget. */
const MOST_CONSTANTS_PAID = 4;
/** A length in the source often marks a fault, so it gets a count of cases, however long they are, up to a total length. */
const LENGTH_CASES = 80;
const LENGTH_BUDGET = 4000;
const GENERAL_ROOM = 3000;

/** A case of this many steps is too quick to matter. */
const UNNOTICED_STEPS = 100_000;
/** Longer cases may together take this share of the suite's steps. */
const SHARE_OF_STEPS = 0.1;

/** Drops long inputs where even the best method is quadratic or worse, since the budgets count only their elements. */
function affordable({ target }: Problem, suite: Case[], found: Found[]): Found[] {
  const degree = Math.min(3, target?.time?.degree ?? 1);
  // A product of several letters, such as an amount times a few coins, may be far below the size's square.
  const letters = new Set(target?.time?.text.match(/\b[a-z]\b/gi));
  if (degree < 2 || letters.size > 1) return found;
  let left = SHARE_OF_STEPS * suite.reduce((sum, { size }) => sum + size ** degree, 0);
  return found.filter(({ size }) => {
    if (size ** degree <= UNNOTICED_STEPS) return true;
    left -= size ** degree;
    return left >= 0;
  });
}

/** Inputs that the reference cannot answer are left out, so the search never makes a problem unusable. */
async function answered({ problem, reference }: Session, found: Found[], isSlow: boolean): Promise<Case[]> {
  if (!reference) return found.map((made) => ({ ...made, expected: UNCHECKED }));
  const hard = hardInputs(problem.task);
  const ask = async (made: Found): Promise<Case[]> => {
    const reply = hard.covers(made.payload)
      ? undefined
      : await reference.ask(made.payload, isSlow ? BRIEF_MS / 10 : patienceOf(problem));
    if (reply?.kind === "beyond") hard.add(made.payload);
    return reply?.kind === "answered" ? [{ ...made, expected: reply.expected }] : [];
  };
  const deadline = performance.now() + BRIEF_MS;
  const inTurn = (made: Found): Promise<Case[]> | Case[] => (performance.now() < deadline ? ask(made) : []);
  return (
    await (isSlow ? mapConcurrently(found, 1, async (made) => inTurn(made)) : Promise.all(found.map(ask)))
  ).flat();
}

/** A hook that fails on an input which the suite never gave it is for `kata stress` to report. */
function tryNext(portfolio: Portfolio): Found[] {
  try {
    return [portfolio.next(GENERAL_ROOM) ?? []].flat();
  } catch (error) {
    if (diagnosticsOf(error)) return [];
    throw error;
  }
}

async function casesOf(
  session: Session,
  strategies: Strategy[],
  key: unknown,
  budget: number,
  count = Number.POSITIVE_INFINITY,
): Promise<Case[]> {
  const { problem, settings } = session;
  return rememberWithReads(
    cacheKey("search", session.digest(), JSON.stringify([key, budget])),
    problem.hookReads,
    async () => {
      const suite = await session.suite();
      const portfolio = openPortfolio(problem, settings.seed, strategies, openCorpus(problem.task, suite), suite);
      const found: Found[] = [];
      guarded(() => {
        // A long input that the spec refuses has cost much and counts little, so the tries are bounded too.
        for (let tries = 0; portfolio.spent() < budget && found.length < count && tries < 2 * count; tries++)
          found.push(...tryNext(portfolio));
      }, 4);
      found.sort((a, b) => a.payload.length - b.payload.length);
      return answered(session, affordable(problem, suite, found), coverageOf(suite) !== undefined);
    },
  );
}

export function canSearch(problem: Problem): boolean {
  return generatesCases(problem) && !problem.isInteractive;
}

/** For `JudgeOptions.search`. */
export function shortSearch(session: Session): Searcher | undefined {
  const { problem } = session;
  if (!canSearch(problem)) return undefined;
  return async function* (runner, results, note) {
    const aimed = async (strategy: Strategy, { strings, numbers }: Constants): Promise<Case[]> => {
      const own = strategy.name === "constant-text" ? strings : numbers;
      const paid = clamp(own.length, 1, MOST_CONSTANTS_PAID);
      const key = [strategy.name, own];
      return strategy.name === "constant-length"
        ? casesOf(session, [strategy], key, LENGTH_BUDGET, paid * LENGTH_CASES)
        : casesOf(session, [strategy], key, paid * BUDGET_PER_CONSTANT);
    };
    const constants = await constantsOf(runner.program.solution);
    const makers = [
      () => casesOf(session, generalStrategies(problem), "general", GENERAL_BUDGET),
      ...aimedStrategies(problem, constants).map((strategy) => () => aimed(strategy, constants)),
    ];
    // A slow reference is asked against the clock, so it gets one batch at a time.
    const mayOverlap = coverageOf(await session.suite()) === undefined;
    let ahead: Promise<Case[]> | undefined;
    for (const [index, make] of makers.entries()) {
      const batch = ahead ?? make();
      batch.catch(() => {});
      // The next batch is made while the reference answers this one, once the questions have gone out.
      if (mayOverlap) await new Promise(setImmediate);
      ahead = mayOverlap ? makers[index + 1]?.() : undefined;
      ahead?.catch(() => {});
      yield await batch;
    }
    yield await casesNearTheLimit(session, runner, results, note);
  };
}
