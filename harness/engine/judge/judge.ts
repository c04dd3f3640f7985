import type { Case } from "../../problem/model/case.ts";
import type { CaseResult, JudgeEvent, SolutionResult } from "../../problem/model/result.ts";
import { doubtsAbout } from "../../problem/model/result.ts";
import { assess } from "./assess.ts";
import { coverageOf, notesOnAnswers, notesOnExamples } from "./coverage.ts";
import { caseDetail, faultDetail } from "./detail.ts";
import { DEFAULT_SHRINK_MS, minimize } from "./minimize.ts";
import { notesOn } from "./notes.ts";
import { demandOn } from "./reference-demand.ts";
import type { CaseRun, CaseRunOptions } from "./run-cases.ts";
import { runCases } from "./run-cases.ts";
import type { Runner } from "./runner.ts";
import { scoreGroups, totalOf } from "./score.ts";
import type { Session } from "./session.ts";
import type { Solution } from "./solution.ts";
import { identify, unjudgedResult } from "./unjudged.ts";
import type { RunningOptions, Unready } from "./with-solution.ts";
import { withSolution } from "./with-solution.ts";

/** Gives further cases, a batch at a time, to a solution that has passed those of `results`. A note is shown if it passes them too. */
export type Searcher = (runner: Runner, results: CaseResult[], note: (text: string) => void) => AsyncIterable<Case[]>;

export interface JudgeOptions extends RunningOptions {
  search?: Searcher | undefined;
  /** Instead of the session's suite. */
  cases?: Case[] | undefined;
  /** Go on after a failure. */
  all?: boolean | undefined;
  /** Stop at the first failure, even where later cases could add to the score. */
  failFast?: boolean | undefined;
  /** Zero turns shrinking off. */
  shrinkMs?: number | undefined;
  /** Report the first case in full even if it passes. */
  show?: boolean | undefined;

  onEvent?: ((event: JudgeEvent) => void) | undefined;
}

function withExpectation(result: SolutionResult, { expectedVerdicts }: Solution): SolutionResult {
  return { ...result, expectedVerdicts, ok: (expectedVerdicts ?? ["accepted"]).includes(result.verdict) };
}

/**
 * Judges one solution. Its own faults come back as verdicts. A `UserError` or `ProblemError` is about the problem, and
 * any other rejection about the judge or the machine.
 */
export async function judge(session: Session, solution: Solution, options: JudgeOptions = {}): Promise<SolutionResult> {
  const { signal, compileLimits, spareCore, standby } = options;
  // The cases are read while the solution compiles and starts.
  const first = options.cases ?? new Promise(setImmediate).then(() => session.writtenCases());
  Promise.resolve(first).catch(() => {});
  // With no case to run, a second build would be made for nothing.
  const checked =
    options.cases?.length === 0 ? { ...session, settings: { ...session.settings, sanitize: false } } : session;
  return withSolution(
    checked,
    solution,
    { signal, compileLimits, spareCore, standby },
    {
      async unready(unready) {
        // A fault of the problem's is reported before one of the solution's.
        await first;
        return unreadyResult(session, solution, unready);
      },
      async run(runner, notes) {
        runner.warmUp();
        const result = withExpectation(await judgeCases(session, runner, await first, options), solution);
        return result.ok ? { ...result, notes: [...result.notes, ...notes] } : result;
      },
    },
  );
}

export function unreadyResult(session: Session, solution: Solution, unready: Unready): SolutionResult {
  if (unready.kind === "skipped") {
    const failure = { shrunk: false, message: `${unready.reason}; ${unready.help}`, printed: "" };
    return unjudgedResult(session, identify(solution), "skipped", failure);
  }
  const result = unjudgedResult(
    session,
    identify(solution),
    unready.fault.verdict,
    faultDetail(solution, unready.fault),
  );
  return withExpectation({ ...result, mode: unready.mode }, solution);
}

/** Of the cases that a search gives, only one that fails joins the results. */
async function runWithSearch(
  session: Session,
  runner: Runner,
  cases: Case[],
  search: Searcher | undefined,
  options: CaseRunOptions,
): Promise<CaseRun & { searched?: number; notes?: string[] }> {
  const run = await runCases(session, runner, cases, options);
  if (run.first || !search) return run;
  let { trustsWarm } = run;
  let searched = 0;
  const notes: string[] = [];
  for await (const batch of search(runner, run.results, (text) => notes.push(text))) {
    const further = await runCases(
      session,
      runner,
      batch,
      { failFast: true, onFailure: options.onFailure },
      trustsWarm,
    );
    trustsWarm = further.trustsWarm;
    searched += further.results.length;
    if (!further.first) continue;
    const results = [...run.results, ...further.results.slice(-1)];
    return { ...further, results, cases: [...run.cases, further.first.case], searched };
  }
  return { ...run, trustsWarm, searched, notes };
}

async function judgeCases(
  session: Session,
  runner: Runner,
  start: Case[],
  options: JudgeOptions,
): Promise<SolutionResult> {
  const { problem } = session;
  const { program } = runner;
  const subject = { problem: problem.id, solution: program.solution.source.name };
  const { onEvent } = options;
  let cases = start;
  const longer = (options.cases ? [] : [session.firstCases, session.suite]).map(
    (make) => async (): Promise<Case[]> => (cases = await make()),
  );
  const { results, first, trustsWarm, searched, ...run } = await runWithSearch(session, runner, cases, options.search, {
    longer,
    all: options.all,
    failFast: options.failFast,
    onProgress: (done, total) => onEvent?.({ kind: "progress", ...subject, done, total }),
    onFailure: ({ case: failing, assessment }) =>
      onEvent?.({
        kind: "failed",
        ...subject,
        verdict: assessment.fault?.verdict ?? "judge-error",
        failure: () => caseDetail(problem, program, failing, assessment),
      }),
  });
  const checked = coverageOf(cases);
  const sizes = new Map(cases.map(({ name, size }) => [name, size]));
  const passedSizes = results.flatMap(({ name, verdict }) => (verdict === "accepted" ? [sizes.get(name) ?? 0] : []));
  const failure =
    first &&
    (await minimize(session, runner, first, {
      budgetMs: options.shrinkMs ?? DEFAULT_SHRINK_MS,
      trustsWarm,
      hasSlowReference: checked !== undefined || demandOn(problem) === "partial",
      passedSizes,
      signal: options.signal,
    }));
  const asked = options.show && !first ? cases[0] : undefined;
  const groups = scoreGroups(problem.groups, run.cases, results);
  const verdict = first?.assessment.fault?.verdict ?? "accepted";
  const failedWarm = runner.hasWarm && !trustsWarm;
  return {
    problem: problem.id,
    ...identify(program.solution),
    mode: program.mode,
    isolation: program.isolation.level,
    limits: runner.limits,
    verdict,
    ok: !first,
    score: totalOf(groups, "score"),
    maxScore: totalOf(groups, "maxScore"),
    groups,
    cases: results,
    failure,
    shown:
      asked && caseDetail(problem, program, asked, await assess(problem, asked, await runner.runCase(problem, asked))),
    failedWarm,
    checked,
    searched,
    notes: [
      ...doubtsAbout(failure),
      ...(run.notes ?? []),
      ...notesOn(program, verdict, failedWarm),
      ...(verdict === "compile-error" ? [] : notesOnAnswers(problem, cases)),
      ...(first || options.show || (options.cases && session.reference) ? [] : notesOnExamples(problem, cases)),
    ],
  };
}
