import type { Case } from "../../problem/model/case.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { CaseResult } from "../../problem/model/result.ts";
import { type Assessment, assess, UNCHECKED } from "./assess.ts";
import type { Outcome } from "./outcome.ts";
import type { Runner } from "./runner.ts";
import { undecidedGroups } from "./score.ts";
import type { Session } from "./session.ts";

/** With `all`, this many failures of a group are checked in a fresh process; more cannot change verdict or score. */
const CONFIRMATIONS_PER_GROUP = 5;

export interface Failed {
  case: Case;
  /** Of a fresh process. */
  assessment: Assessment;
}

export interface CaseRun {
  /** All that there are, unless the rest can change nothing in the report. */
  cases: Case[];
  results: CaseResult[];
  first?: Failed | undefined;
  /** False once the warm process has been caught failing a case that a fresh one passes. */
  trustsWarm: boolean;
}

export interface CaseRunOptions {
  /** Go on after a failure, even where the score cannot change. */
  all?: boolean | undefined;
  /** Stop at the first failure, leaving the score incomplete. */
  failFast?: boolean | undefined;
  /** Ever longer lists that the cases are the start of. Each is asked for only if it matters. */
  longer?: (() => Promise<Case[]>)[] | undefined;
  onProgress?(done: number, total: number): void;
  onFailure?: ((failed: Failed) => void) | undefined;
}

async function* freshOutcomes(problem: Problem, runner: Runner, cases: Case[]): AsyncGenerator<Outcome> {
  for (const known of cases) yield runner.runCase(problem, known);
}

/** A fresh process will get the whole limit anyway, so the warm one gives up early until the solution proves slow but right. */
export function warmPatienceMs({ limits }: Runner): number {
  return Math.min(limits.timeMs, Math.max(250, limits.timeMs / 4));
}

/** Runs the cases in order. No failure counts until a fresh process has shown it too. */
export async function runCases(
  session: Session,
  runner: Runner,
  cases: Case[],
  options: CaseRunOptions,
  trustsWarm = runner.hasWarm,
): Promise<CaseRun> {
  const { problem } = session;
  const paysPerCase = new Set(problem.groups.filter(({ perCase }) => perCase).map(({ name }) => name));
  const confirmed = new Map<string, number>();
  const run: CaseRun = { cases, results: [], trustsWarm };
  let warmMs = warmPatienceMs(runner);
  const record = ({ name, group, expected }: Case, { fault, outcome }: Assessment): void => {
    run.results.push({
      name,
      group,
      verdict: fault?.verdict ?? "accepted",
      cpuMs: Math.round(outcome.ms * 1000) / 1000,
      ...(expected === UNCHECKED && { checked: false }),
    });
    options.onProgress?.(run.results.length, run.cases.length);
  };
  const longer = [...(options.longer ?? [])];
  const undecided = (waiting: Case[]): Case[] => {
    const open = undecidedGroups(problem.groups, new Set(confirmed.keys()));
    return options.all || !run.first ? waiting : waiting.filter(({ group }) => open.has(group));
  };
  /** A group whose cases so far have all passed is reported as passed or not by those that are left. */
  const restMatters = (): boolean =>
    options.all === true ||
    !run.first ||
    undecidedGroups(problem.groups, new Set(confirmed.keys())).size > 0 ||
    run.results.some(({ group }) => !confirmed.has(group));

  for (let waiting = cases; waiting.length > 0 || (longer.length > 0 && restMatters()); ) {
    if (waiting.length === 0) {
      const known = run.cases.length;
      run.cases = (await longer.shift()?.()) ?? run.cases;
      waiting = undecided(run.cases.slice(known));
      continue;
    }
    const outcomes = trustsWarm
      ? runner.stream(
          waiting.map(({ payload }) => payload),
          () => warmMs,
        )
      : freshOutcomes(problem, runner, waiting);
    let suspect: Failed | undefined;
    let done = 0;
    for await (const outcome of outcomes) {
      const current = waiting[done++] as Case;
      const assessment = await assess(problem, current, outcome);
      const isRepeat =
        /^(wrong-answer|runtime-error)$/.test(assessment.fault?.verdict ?? "") &&
        (confirmed.get(current.group) ?? 0) >= CONFIRMATIONS_PER_GROUP &&
        !paysPerCase.has(current.group);
      if (assessment.fault && !isRepeat) {
        suspect = { case: current, assessment };
        break;
      }
      record(current, assessment);
    }
    waiting = waiting.slice(done);
    if (!suspect) continue;

    const assessment = trustsWarm
      ? await assess(problem, suspect.case, await runner.runFresh(suspect.case.payload))
      : suspect.assessment;
    record(suspect.case, assessment);
    if (!assessment.fault) {
      // A limit may be passed for leftover garbage or a crowded moment. Any other failure means the shortcut is unsound here.
      if (!suspect.assessment.fault?.verdict.endsWith("-limit"))
        return runCases(session, runner, cases, options, false);
      warmMs = runner.limits.timeMs;
      continue;
    }
    const contradiction =
      assessment.fault.verdict === "wrong-answer" && suspect.case.origin === "stored"
        ? await session.contradiction(suspect.case)
        : undefined;
    if (contradiction) throw new UserError(contradiction);
    const { group } = suspect.case;
    confirmed.set(group, (confirmed.get(group) ?? 0) + 1);
    if (!run.first) {
      run.first = { case: suspect.case, assessment };
      options.onFailure?.(run.first);
    }
    if (options.failFast || assessment.fault.verdict === "compile-error") break;
    waiting = undecided(waiting);
  }
  return run;
}
