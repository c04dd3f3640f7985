import { isUntouched } from "../../engine/judge/attempts.ts";
import { withOtherProblem } from "../../engine/judge/other-problem.ts";
import { prepare } from "../../engine/judge/prepare.ts";
import { rememberFailure } from "../../engine/judge/replay.ts";
import { judgeAgain } from "../../engine/judge/rerun.ts";
import { isSanitized } from "../../engine/judge/sanitizer.ts";
import { openSession, type Session } from "../../engine/judge/session.ts";
import type { Settings } from "../../engine/judge/settings.ts";
import { closeWhenIdle } from "../../engine/judge/setup.ts";
import { readSolution, type Solution } from "../../engine/judge/solution.ts";
import { withSolution } from "../../engine/judge/with-solution.ts";
import { canSearch, shortSearch } from "../../engine/search/short-search.ts";
import { stress } from "../../engine/search/stress.ts";
import { judgeGrowth } from "../../engine/timing/judge-growth.ts";
import type { Diagnostic } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { ReadLog } from "../../problem/model/read-log.ts";
import type { SolutionResult } from "../../problem/model/result.ts";
import { openStandby } from "../../runtime/process/standby.ts";
import { openReadLog, stampOf } from "../../runtime/store/reads.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import { diagnose } from "./diagnose.ts";
import { watchSaves } from "./saves.ts";
import type { Scope, Tried } from "./watch-trials.ts";
import { tryCases } from "./watch-trials.ts";

export type LiveEvent =
  /** The file is still the stub, so there is nothing to judge. */
  | { kind: "untouched"; session: Session }
  /** `total` is zero until the first case has run. */
  | { kind: "running"; isSuite: boolean; done: number; total: number }
  /** A failure comes as it was found, and again when it is final. Only a tentative one can change its verdict between. */
  | {
      kind: "result";
      session: Session;
      solution: Solution;
      result: SolutionResult;
      isFinal: boolean;
      isTentative?: boolean;
    }
  | ({ kind: "tried"; session: Session; solution: Solution; isFinal: boolean } & Tried)
  /** The search goes on behind an accepted result. A find comes as another result. */
  | { kind: "searching"; passed: number; isOver: boolean }
  /** Follows an accepted result, which it repeats with its growth, where the problem has a target. */
  | { kind: "measured"; session: Session; solution: Solution; result: SolutionResult }
  | { kind: "error"; diagnostics: Diagnostic[] };

/** After this long a find is unlikely, and a watch that is left alone should leave the machine alone. */
const SEARCH_MS = 60_000;

export interface LiveJudge {
  /** Ends the search behind an accepted result, so that the machine is quiet. */
  stopSearching(): void;
  /** What the saves from now on run. */
  choose(scope: Scope): void;
  /** Runs these cases now, in the place of whatever is running. */
  run(scope: Scope): void;
  close(): Promise<void>;
}

/** Judges the file now and after every save. A save cancels the run before it, of which nothing more is heard. */
export function judgeOnSave(
  workspace: Workspace,
  initial: Problem,
  file: string,
  settings: Settings,
  onEvent: (event: LiveEvent) => void,
  firstScope: Scope = { kind: "suite" },
): LiveJudge {
  let scopeOfSaves = firstScope;
  let problem = initial;
  let solutionReads: ReadLog | undefined;
  let problemReads = openReadLog(stampOf);
  let opening: Promise<Session> | undefined;
  let cancellation = new AbortController();
  let searching = new AbortController();
  const standby = openStandby();
  const underWay = new Set<Promise<unknown>>();
  const track = (work: Promise<unknown>): void => {
    const settled = work.catch(() => {}).finally(() => underWay.delete(settled));
    underWay.add(settled);
  };

  const dropSession = (): void => {
    const dropped = opening;
    opening = undefined;
    problemReads = openReadLog(stampOf);
    if (dropped) track(dropped.then(closeWhenIdle));
  };
  const open = async (): Promise<Session> => {
    const watched = { ...workspace, reads: problemReads };
    problem = await loadProblem(watched, initial.id);
    return openSession(watched, problem, settings);
  };

  const judgeOnce = async (signal: AbortSignal, emit: (event: LiveEvent) => void, asked?: Scope): Promise<void> => {
    const scope = asked ?? scopeOfSaves;
    const isSuite = scope.kind === "suite";
    solutionReads = openReadLog(stampOf);
    const solution = await readSolution(problem, file, undefined, solutionReads);
    opening ??= open();
    const session = await opening;
    // Even a stub shows what an input is expected to give.
    if (isUntouched(problem.task, solution) && (isSuite || !asked)) {
      emit({ kind: "untouched", session });
      // Made while the statement is being read, so that the first save is as quick as the rest.
      const builds = [false, ...(isSanitized(session, solution) ? [true] : [])].map((sanitized) =>
        prepare(problem.task, solution, { isolation: settings.isolation, signal, isSanitized: sanitized }),
      );
      await Promise.all([session.suite(), ...builds]);
      await withSolution(session, solution, { signal, standby }, { run: async () => {}, unready() {} });
      return;
    }
    emit({ kind: "running", isSuite, done: 0, total: 0 });
    if (scope.kind !== "suite") {
      const tell = (tried: Tried, isFinal = false): void =>
        emit({ kind: "tried", session, solution, isFinal, ...tried });
      tell(await tryCases(session, solution, scope, { signal, standby, onEarly: tell }), true);
      // Made while the results are being read. A fault in it is told when it is asked for.
      await session.suite().catch(() => {});
      return;
    }
    const judged = await judgeAgain(session, solution, {
      signal,
      standby,
      search: shortSearch(session),
      onProgress: (done, total) => emit({ kind: "running", isSuite, done, total }),
      onFailure: (found, isTentative) =>
        emit({ kind: "result", session, solution, result: found, isFinal: false, isTentative }),
    });
    const result = await withOtherProblem(workspace, session.problem, solution, judged);
    searching = new AbortController();
    const behind = AbortSignal.any([signal, searching.signal]);
    emit({ kind: "result", session, solution, result, isFinal: true });
    if (result.verdict !== "accepted") return void (await session.suite().catch(() => {}));
    // A remark on speed is not worth an error in the verdict's place.
    const growth =
      session.problem.target?.time && (await judgeGrowth(session, solution, result, behind).catch(() => undefined));
    if (growth && !behind.aborted) emit({ kind: "measured", session, solution, result: { ...result, growth } });
    if (!canSearch(session.problem)) return;
    const onCount = (passed: number): void =>
      void (behind.aborted || emit({ kind: "searching", passed, isOver: false }));
    const seeded = { ...session, settings: { ...settings, seed: String(Date.now()) } };
    // What goes wrong in this search, such as the reference failing on an odd input, takes nothing from the verdict.
    const searched = await stress(seeded, solution, { durationMs: SEARCH_MS, jobs: 1, signal: behind, onCount }).catch(
      () => undefined,
    );
    if (behind.aborted) return;
    emit({ kind: "searching", passed: searched?.count ?? 0, isOver: true });
    if (!searched?.result.failure) return;
    rememberFailure(session.problem, searched.result);
    emit({ kind: "result", session, solution, result: searched.result, isFinal: true });
  };

  let hasErred = false;
  const look = (asked?: Scope): void => {
    const isProblemStale = problemReads.hasChanged();
    if (!asked && !isProblemStale && solutionReads?.hasChanged() === false) return;
    cancellation.abort();
    if (hasErred || isProblemStale) dropSession();
    hasErred = false;
    cancellation = new AbortController();
    const { signal } = cancellation;
    const emit = (event: LiveEvent): void => {
      if (signal.aborted) return;
      hasErred ||= event.kind === "error";
      onEvent(event);
    };
    track(judgeOnce(signal, emit, asked).catch((error) => emit({ kind: "error", diagnostics: diagnose(error) })));
  };

  const stopWatching = watchSaves(file, look);
  look();
  return {
    stopSearching: () => searching.abort(),
    choose(chosen) {
      scopeOfSaves = chosen;
    },
    run: look,
    async close() {
      cancellation.abort();
      await stopWatching();
      dropSession();
      await Promise.all(underWay);
      await standby.close();
    },
  };
}
