import type { Case } from "../../problem/model/case.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { doubtsAbout } from "../../problem/model/result.ts";
import type { Assessment } from "./assess.ts";
import { assess } from "./assess.ts";
import { notesOnAnswers } from "./coverage.ts";
import { caseDetail } from "./detail.ts";
import { runnerFor, unreadyResult } from "./judge.ts";
import { notesOn } from "./notes.ts";
import type { Outcome } from "./outcome.ts";
import { prepare } from "./prepare.ts";
import { warmPatienceMs } from "./run-cases.ts";
import type { Runner } from "./runner.ts";
import type { Session } from "./session.ts";
import type { Solution } from "./solution.ts";
import { identify, unjudgedResult } from "./unjudged.ts";

export interface TryOptions {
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

/**
 * Runs a few cases and shows each in full, with no shrinking and no score. It stops at a case that breaks a limit, and a
 * file that cannot run gives one result, since the rest would fail alike.
 */
export async function tryEach(
  session: Session,
  solution: Solution,
  cases: Case[],
  { signal, onEarly }: TryOptions,
): Promise<SolutionResult[]> {
  const { problem, settings } = session;
  const program = await prepare(problem.task, solution, { isolation: settings.isolation, signal });
  if (program.kind !== "ready") return [unreadyResult(session, solution, program)];
  const runner = await runnerFor(session, program, { signal, showsWarmPrints: true });
  const judged = async (tried: Case, outcome: Promise<Outcome>): Promise<SolutionResult> =>
    resultOf(session, runner, tried, await assess(problem, tried, await outcome));
  try {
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
    for (const [index, suspect] of unconfirmed)
      results[index] = await judged(suspect, runner.runCase(problem, suspect));
    signal.throwIfAborted();
    return results;
  } finally {
    await runner.close();
  }
}
