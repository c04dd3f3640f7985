import type { Case } from "../../problem/model/case.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { doubtsAbout } from "../../problem/model/result.ts";
import type { Assessment } from "./assess.ts";
import { assess } from "./assess.ts";
import { notesOnAnswers } from "./coverage.ts";
import { caseDetail } from "./detail.ts";
import { unreadyResult } from "./judge.ts";
import { notesOn } from "./notes.ts";
import type { Outcome } from "./outcome.ts";
import { warmPatienceMs } from "./run-cases.ts";
import type { Runner } from "./runner.ts";
import type { Session } from "./session.ts";
import type { Solution } from "./solution.ts";
import { identify, unjudgedResult } from "./unjudged.ts";
import type { RunningOptions } from "./with-solution.ts";
import { withSolution } from "./with-solution.ts";

export interface TryOptions extends Pick<RunningOptions, "standby"> {
  signal: AbortSignal;
  /** Hears the results while their failures and prints are still to be confirmed, which takes a process each. */
  onEarly?: ((results: SolutionResult[]) => void) | undefined;
}

function resultOf(session: Session, runner: Runner, tried: Case, assessment: Assessment): SolutionResult {
  const { program, limits } = runner;
  const { fault, outcome } = assessment;
  const verdict = fault?.verdict ?? "accepted";
  const detail = caseDetail(session.problem, program, tried, assessment);
  return {
    ...unjudgedResult(session, identify(program.solution), verdict, detail),
    ...(!fault && { ok: true, failure: undefined, shown: detail }),
    mode: program.mode,
    limits,
    cases: [{ name: tried.name, group: tried.group, verdict, cpuMs: outcome.ms }],
    notes: [
      ...doubtsAbout(detail),
      ...notesOn(program, verdict, false),
      ...(verdict === "compile-error" ? [] : notesOnAnswers(session.problem, [tried])),
    ],
  };
}

async function runEach(
  session: Session,
  runner: Runner,
  cases: Case[],
  { signal, onEarly }: TryOptions,
): Promise<SolutionResult[]> {
  const { problem } = session;
  const judged = async (tried: Case, outcome: Promise<Outcome>): Promise<SolutionResult> =>
    resultOf(session, runner, tried, await assess(problem, tried, await outcome));
  const results: SolutionResult[] = [];
  const unconfirmed: [index: number, suspect: Case][] = [];
  for (const tried of cases) {
    const warm = runner.hasWarm && (await judged(tried, runner.run(tried.payload, warmPatienceMs(runner))));
    const isUsable = warm && !warm.verdict.endsWith("-limit");
    const result = isUsable ? warm : await judged(tried, runner.runCase(problem, tried));
    if (isUsable && (warm.failure || warm.shown?.printed)) unconfirmed.push([results.length, tried]);
    results.push(result);
    if (/-limit$|^compile-error$/.test(result.verdict)) break;
  }
  if (unconfirmed.length > 0) onEarly?.([...results]);
  for (const [index, suspect] of unconfirmed) results[index] = await judged(suspect, runner.runCase(problem, suspect));
  signal.throwIfAborted();
  return results;
}

/**
 * Runs a few cases and shows each in full, with no shrinking and no score. It stops at a case that breaks a limit, and a
 * file that cannot run gives one result, since the rest would fail alike.
 */
export function tryEach(
  session: Session,
  solution: Solution,
  cases: Case[],
  options: TryOptions,
): Promise<SolutionResult[]> {
  const { signal, standby } = options;
  return withSolution(
    session,
    solution,
    { signal, standby, showsWarmPrints: true },
    {
      unready: (unready) => [unreadyResult(session, solution, unready)],
      run: (runner) => runEach(session, runner, cases, options),
    },
  );
}
