import { attemptOf, isLearnersFile } from "../../engine/judge/attempts.ts";
import type { Settings } from "../../engine/judge/settings.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Language } from "../../runtime/languages/language.ts";
import type { Activity } from "../../runtime/workspace/history.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import { compareWithBundled } from "./compare-bundled.ts";
import { diagnose, judgeOnSave, type LiveEvent } from "./live-judge.ts";
import type { PracticeHistory } from "./practice-history.ts";
import type { ProblemProgress } from "./problem-progress.ts";
import { type Statement, statementOf } from "./statement.ts";
import type { Effort, WatchAction, WatchEvent } from "./watch-events.ts";
import { noteStart } from "./working-file.ts";

export interface WatchContext {
  workspace: Workspace;
  settings: Settings;
  history: PracticeHistory;
  emit(event: WatchEvent): void;
}

export interface WatchTarget {
  problem: Problem;
  file: string;
  language: Language;
  statement: Statement;
}

/** The work on one file, from when it is opened until the user moves on. An action that does not apply does nothing. */
export interface FileWatch {
  hint(): void;
  compare(): void;
  /** The clock is stopped, and the events end, before this returns. The promise waits for the processes. */
  close(): Promise<void>;
}

type Judged = Extract<LiveEvent, { kind: "result" }>;

/** Cases pass by the thousand a second, and nobody reads a count that fast. */
const COUNT_EVERY_MS = 50;
const SEARCH_COUNT_EVERY_MS = 1000;

/** Copied, since the history goes on changing its rounds. */
function effortOf({ rounds, card }: ProblemProgress): Effort {
  const solving = rounds.findLast(({ solvedAt }) => solvedAt !== undefined);
  return structuredClone({
    round: rounds.at(-1),
    solved: solving && card && { round: solving, dueAt: card.due.getTime() },
  });
}

export function watchFile({ workspace, settings, history, emit }: WatchContext, target: WatchTarget): FileWatch {
  const { file, language } = target;
  let { problem } = target;
  const { id } = problem;
  const progress = history.progressOf(id);
  const isOwn = isLearnersFile(problem, file);
  let accepted: Judged | undefined;
  let comparing: { cancellation: AbortController; done: Promise<void> } | undefined;
  let countedAt = 0;
  let offered = "";

  emit({ kind: "opened", file, language: language.id, statement: target.statement });
  if (isOwn) noteStart(history, problem, target);
  const round = progress.rounds.at(-1);
  let hintsShown = round?.solvedAt ? 0 : (round?.hints ?? 0);

  const emitHints = (): void => emit({ kind: "hints", hints: problem.hints.slice(0, hintsShown) });
  const emitEffort = (): void => emit({ kind: "effort", effort: effortOf(progress) });
  const addToHistory = (activity: Activity): void => {
    history.add(activity);
    emitEffort();
  };
  const offerActions = (): void => {
    const actions: WatchAction[] = [];
    if (hintsShown < problem.hints.length) actions.push("hint");
    if (accepted && !comparing) actions.push("compare");
    actions.push("next");
    if (actions.join() !== offered) emit({ kind: "actions", actions });
    offered = actions.join();
  };

  const followProblem = (loaded: Problem): void => {
    const hasChanged = loaded.digest !== problem.digest;
    const statement = hasChanged ? statementOf(loaded, { language, settings }) : undefined;
    problem = loaded;
    if (!statement) return;
    emit({ kind: "statement", statement });
    emitHints();
  };
  const recordAttempt = ({ solution, result }: Judged): void => {
    const attempt = attemptOf(problem, solution, result.verdict);
    const last = attempt && progress.lastAttempts.get(attempt.file);
    // Opening the file, or saving it as it was, is no new attempt.
    if (attempt && (last?.source !== attempt.source || last.verdict !== attempt.verdict)) addToHistory(attempt);
  };
  const onLiveEvent = (event: LiveEvent): void => {
    if (event.kind === "searching") {
      if (!event.isOver && performance.now() - countedAt < SEARCH_COUNT_EVERY_MS) return;
      countedAt = performance.now();
      emit(event);
      return;
    }
    comparing?.cancellation.abort();
    comparing = undefined;
    accepted = event.kind === "result" && event.result.verdict === "accepted" ? event : undefined;
    if ("session" in event) followProblem(event.session.problem);
    if (event.kind === "result") recordAttempt(event);
    offerActions();
    if (event.kind === "result") emit({ kind: "result", result: event.result, isFinal: event.isFinal });
    else if (event.kind === "untouched") emit({ kind: "untouched" });
    else if (event.kind === "error") emit(event);
    else if (event.total === 0 || performance.now() - countedAt >= COUNT_EVERY_MS) {
      countedAt = performance.now();
      emit({ kind: "judging", done: event.done, total: event.total });
    }
  };

  const compare = async ({ session, solution }: Judged, signal: AbortSignal): Promise<void> => {
    const onProgress = (event: WatchEvent): void => void (signal.aborted || emit(event));
    onProgress({ kind: "comparing", step: "judging", solution: solution.source.name, fraction: 0 });
    const outcome = await compareWithBundled(session, solution, { signal, onProgress }).then(
      (comparison): WatchEvent => ({ kind: "comparison", comparison }),
      (error): WatchEvent => ({ kind: "error", diagnostics: diagnose(error) }),
    );
    if (signal.aborted) return;
    comparing = undefined;
    offerActions();
    emit(outcome);
  };

  emitEffort();
  emitHints();
  offerActions();
  const live = judgeOnSave(workspace, problem, file, settings, onLiveEvent);
  return {
    hint() {
      if (hintsShown >= problem.hints.length) return;
      addToHistory({ kind: "hint", problem: id, hint: ++hintsShown });
      offerActions();
      emitHints();
    },
    compare() {
      if (!accepted || comparing) return;
      live.stopSearching();
      const cancellation = new AbortController();
      comparing = { cancellation, done: compare(accepted, cancellation.signal) };
      offerActions();
    },
    async close() {
      if (isOwn) history.add({ kind: "pause", problem: id });
      comparing?.cancellation.abort();
      await Promise.all([comparing?.done, live.close()]);
    },
  };
}
