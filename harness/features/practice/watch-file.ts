import { isLearnersFile } from "../../engine/judge/attempts.ts";
import type { Settings } from "../../engine/judge/settings.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Language } from "../../runtime/languages/language.ts";
import type { Activity } from "../../runtime/workspace/history.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import { compareWithBundled } from "./compare-bundled.ts";
import { diagnose } from "./diagnose.ts";
import { judgeOnSave, type LiveEvent } from "./live-judge.ts";
import type { PracticeHistory } from "./practice-history.ts";
import type { ProblemProgress } from "./problem-progress.ts";
import { lastSolving } from "./problem-progress.ts";
import { hasSolution, reveal } from "./show.ts";
import { type Statement, statementOf } from "./statement.ts";
import type { Effort, WatchAction, WatchCommand, WatchEvent } from "./watch-events.ts";
import { recordSaves } from "./watch-record.ts";
import type { Scope, Traced } from "./watch-trials.ts";
import { traceable, withTrace } from "./watch-trials.ts";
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
  /** Left out, the suite. */
  scope?: Scope | undefined;
}

/** The work on one file, from when it is opened until the user moves on. An action that does not apply does nothing. */
export interface FileWatch {
  act(command: Exclude<WatchCommand, "next">): void;
  /** The clock is stopped, and the events end, before this returns. The promise waits for the processes. */
  close(): Promise<void>;
}

type Judged = Extract<LiveEvent, { kind: "result" }>;

/** Cases pass by the thousand a second, and nobody reads a count that fast. */
const COUNT_EVERY_MS = 50;
const SEARCH_COUNT_EVERY_MS = 1000;

/** Copied, since the history goes on changing its rounds. */
function effortOf(progress: ProblemProgress): Effort {
  const { rounds, card } = progress;
  const solving = lastSolving(progress);
  return structuredClone({
    round: rounds.at(-1),
    solved: solving && card && { round: solving, dueAt: card.due.getTime() },
  });
}

function tracedBy(event: LiveEvent): Traced | undefined {
  if ((event.kind !== "tried" && event.kind !== "result") || !event.isFinal) return undefined;
  const { session, solution } = event;
  const results =
    event.kind === "tried" ? [...event.results, ...event.inputs.flatMap(({ result }) => result ?? [])] : [event.result];

  const result = traceable(session, solution, results);
  return result && { session, solution, result };
}

export function watchFile({ workspace, settings, history, emit }: WatchContext, target: WatchTarget): FileWatch {
  const { file, language } = target;
  let { problem } = target;
  const { id } = problem;
  const progress = history.progressOf(id);
  const isOwn = isLearnersFile(problem, file);
  let accepted: Judged | undefined;
  let toTrace: Traced | undefined;
  /** A comparison or a trace, which any news of the file cancels. */
  let aside: { cancellation: AbortController; done: Promise<void> } | undefined;
  let { scope = { kind: "suite" } } = target;
  let countedAt = 0;
  let offered = "";
  const offersSolution = hasSolution(problem);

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
    const applies: Record<WatchAction, boolean> = {
      examples: problem.examples.length > 0 && scope.kind !== "examples",
      input: true,
      suite: scope.kind !== "suite",
      trace: toTrace !== undefined && !aside,
      compare: accepted !== undefined && !aside,
      hint: hintsShown < problem.hints.length,
      editorial: Boolean(problem.editorial),
      solution: offersSolution,
      next: true,
    };
    const actions = (Object.keys(applies) as WatchAction[]).filter((action) => applies[action]);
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
  const record = recordSaves(history, addToHistory);
  const onLiveEvent = (event: LiveEvent): void => {
    if (event.kind === "measured") {
      if (event.result.growth) emit({ kind: "growth", growth: event.result.growth });
      record(event);
      return;
    }
    if (event.kind === "searching") {
      if (!event.isOver && performance.now() - countedAt < SEARCH_COUNT_EVERY_MS) return;
      countedAt = performance.now();
      emit(event);
      return;
    }
    aside?.cancellation.abort();
    aside = undefined;
    toTrace = tracedBy(event);
    accepted = event.kind === "result" && event.result.verdict === "accepted" ? event : undefined;
    if ("session" in event) followProblem(event.session.problem);
    record(event);
    offerActions();
    if (event.kind === "result") emit({ kind: "result", result: event.result, isFinal: event.isFinal });
    else if (event.kind === "tried")
      emit({ kind: "tried", results: event.results, inputs: event.inputs, isFinal: event.isFinal });
    else if (event.kind === "untouched") emit({ kind: "untouched" });
    else if (event.kind === "error") emit(event);
    else if (event.total === 0 || performance.now() - countedAt >= COUNT_EVERY_MS) {
      countedAt = performance.now();
      emit({ ...event, kind: "judging" });
    }
  };

  const startAside = (work: (signal: AbortSignal) => Promise<WatchEvent>): void => {
    live.stopSearching();
    const cancellation = new AbortController();
    const finish = (outcome: WatchEvent): void => {
      if (cancellation.signal.aborted) return;
      aside = undefined;
      offerActions();
      emit(outcome);
    };
    const fail = (error: unknown): void => finish({ kind: "error", diagnostics: diagnose(error) });
    aside = { cancellation, done: work(cancellation.signal).then(finish, fail) };
    offerActions();
  };
  const compare = async ({ session, solution }: Judged, signal: AbortSignal): Promise<WatchEvent> => {
    const onProgress = (event: WatchEvent): void => void (signal.aborted || emit(event));
    onProgress({ kind: "comparing", step: "judging", solution: solution.source.name, fraction: 0 });
    return { kind: "comparison", comparison: await compareWithBundled(session, solution, { signal, onProgress }) };
  };
  const trace = (typed?: string): void => {
    const traced = typed === undefined ? toTrace : (toTrace ?? accepted);
    if (!traced || aside) return;
    startAside(async (signal) => {
      emit({ kind: "tracing" });
      return { kind: "trace", result: await withTrace(traced, typed, signal) };
    });
  };
  const choose = (chosen: Scope): void => {
    scope = chosen;
    emit({ kind: "scope", scope });
    offerActions();
    live.choose(scope);
    live.run(scope);
  };

  emitEffort();
  emitHints();
  offerActions();
  emit({ kind: "scope", scope });
  const live = judgeOnSave(workspace, problem, file, settings, onLiveEvent, scope);
  const actions: Record<Extract<Exclude<WatchCommand, "next">, string>, () => void> = {
    run: () => live.run(scope),
    submit: () => live.run({ kind: "suite" }),
    trace,
    hint() {
      if (hintsShown >= problem.hints.length) return;
      addToHistory({ kind: "hint", problem: id, hint: ++hintsShown });
      offerActions();
      emitHints();
    },
    compare() {
      const judged = accepted;
      if (judged && !aside) startAside((signal) => compare(judged, signal));
    },
    examples() {
      if (problem.examples.length > 0) choose({ kind: "examples" });
    },

    suite() {
      if (scope.kind !== "suite") choose({ kind: "suite" });
    },
    editorial() {
      if (problem.editorial) emit(reveal(problem, "editorial", language, addToHistory));
    },
    solution() {
      if (offersSolution) emit(reveal(problem, "solution", language, addToHistory));
    },
  };
  return {
    act(command) {
      if (typeof command === "string") actions[command]();
      else if ("input" in command) choose({ kind: "input", text: command.input });
      else if ("trace" in command) trace(command.trace);
      else {
        scope = { kind: "examples", inputs: command.besideExamples };
        live.choose(scope);
      }
    },
    async close() {
      if (isOwn) history.add({ kind: "pause", problem: id });
      aside?.cancellation.abort();
      await Promise.all([aside?.done, live.close()]);
    },
  };
}
