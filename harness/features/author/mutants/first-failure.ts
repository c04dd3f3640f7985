import { SMALL_PAYLOAD } from "../../../engine/cases/suite.ts";
import { assess } from "../../../engine/judge/assess.ts";
import { withMayThrow } from "../../../engine/judge/may-throw.ts";
import type { Outcome } from "../../../engine/judge/outcome.ts";
import { prepare } from "../../../engine/judge/prepare.ts";
import { openRunner, type Runner } from "../../../engine/judge/runner.ts";
import type { Session } from "../../../engine/judge/session.ts";
import { limitsFor } from "../../../engine/judge/settings.ts";
import type { Solution } from "../../../engine/judge/solution.ts";
import type { Case } from "../../../problem/model/case.ts";
import type { Problem } from "../../../problem/model/problem.ts";
import type { CaseResult } from "../../../problem/model/result.ts";
import type { Verdict } from "../../../problem/model/verdict.ts";

/** Enough for a runtime to warm up, on a case that takes the original less than `TRIVIAL_MS`. */
const SHORT_LIMIT_MS = 100;
const TRIVIAL_MS = 1;

export interface Failure {
  case: Case;
  verdict: Verdict;
}

/** Cases that the original passes, apart by whether a mutant that is still at work after a moment is in an endless loop. */
export interface SortedCases {
  trivial: Case[];
  others: Case[];
}

/** Undefined, with nothing run, if the solution does not compile. */
export async function withRunner<T>(
  { problem, settings }: Session,
  solution: Solution,
  use: (runner: Runner) => Promise<T>,
): Promise<T | undefined> {
  const program = await prepare(problem.task, solution, { isolation: settings.isolation });
  if (program.kind !== "ready") return undefined;
  const runner = await openRunner(program, limitsFor(problem, solution.language, settings), {
    adjust: (launch) => withMayThrow(problem, launch),
    freshOnly: problem.isInteractive,
  });
  try {
    return await use(runner);
  } finally {
    await runner.close();
  }
}

async function* outcomesOf(problem: Problem, runner: Runner, cases: Case[], timeMs: number): AsyncGenerator<Outcome> {
  const payloads = cases.map(({ payload }) => payload);
  if (runner.hasWarm) yield* runner.stream(payloads, () => timeMs);
  else for (const known of cases) yield runner.runCase(problem, known);
}

/** Unlike judging, this does not try a failure again in a fresh process, which would double the cost of most mutants. */
export async function firstFailure(
  problem: Problem,
  runner: Runner,
  cases: Case[],
  timeMs: number = runner.limits.timeMs,
): Promise<Failure | undefined> {
  let index = 0;
  for await (const outcome of outcomesOf(problem, runner, cases, timeMs)) {
    const known = cases[index++] as Case;
    const { fault } = await assess(problem, known, outcome);
    if (fault) return { case: known, verdict: fault.verdict };
  }
  return undefined;
}

/** Only trivial cases get the short limit: a mutant that is merely slower than the original has not been caught. */
export async function failsSuite(problem: Problem, runner: Runner, { trivial, others }: SortedCases): Promise<boolean> {
  const { timeMs } = runner.limits;
  const shortMs = Math.min(timeMs, SHORT_LIMIT_MS * runner.program.solution.language.timeFactor);
  const early = await firstFailure(problem, runner, trivial, shortMs);
  return (early ?? (await firstFailure(problem, runner, others))) !== undefined;
}

export function sortCases(cases: Case[], results: CaseResult[]): SortedCases {
  const times = new Map(results.map(({ name, cpuMs }) => [name, cpuMs]));
  const isTrivial = ({ name, payload }: Case): boolean =>
    payload.length <= SMALL_PAYLOAD && (times.get(name) ?? 0) < TRIVIAL_MS;
  return { trivial: cases.filter(isTrivial), others: cases.filter((known) => !isTrivial(known)) };
}
