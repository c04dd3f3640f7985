import { attemptOf } from "../../engine/judge/attempts.ts";
import type { Session } from "../../engine/judge/session.ts";
import type { Settings } from "../../engine/judge/settings.ts";
import type { Solution } from "../../engine/judge/solution.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { formatCount } from "../../problem/model/text.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import type { Paint } from "../../views/terminal/paint.ts";
import type { Pane, WatchView } from "../../views/terminal/watch.ts";
import type { Learner } from "./learner.ts";
import { diagnose, judgeOnSave, type LiveEvent } from "./live-judge.ts";

export interface WatchOptions {
  workspace: Workspace;
  settings: Settings;
  learner: Learner;
  problem: Problem;
  file: string;
  /** What the compare key does. The result renders the table. */
  rank(
    session: Session,
    solution: Solution,
    signal: AbortSignal,
    onProgress: (fraction: number) => void,
  ): Promise<(paint: Paint) => string>;
  onChange(view: WatchView): void;
}

/** The work on one file, from when it is opened until the learner moves on. */
export interface Watch {
  /** Acts on `h`, `s` or `c`, if it applies now. */
  press(key: string): void;
  close(): Promise<void>;
}

type Judged = Extract<LiveEvent, { kind: "result" }>;

const STATEMENT: Pane = { kind: "statement" };
const WAITING = "Waiting for a save.";

export function openWatch({ workspace, settings, learner, problem, file, rank, onChange }: WatchOptions): Watch {
  const progress = learner.progressOf(problem.id);
  const round = progress.rounds.at(-1);
  const state = { problem, isStale: false, hints: round?.solvedAt ? 0 : (round?.hints ?? 0), status: "" };
  let news: Pane | undefined;
  let readsStatement = false;
  let accepted: Judged | undefined;
  let comparing: AbortController | undefined;

  const actions = (): [key: string, label: string, act: () => void][] => {
    const offered: ReturnType<typeof actions> = [];
    if (state.hints < state.problem.hints.length) offered.push(["h", "hint", revealHint]);
    if (news && news !== STATEMENT) offered.push(["s", readsStatement ? "result" : "statement", toggleStatement]);
    if (accepted && !comparing) offered.push(["c", "compare", compare]);
    return offered;
  };
  const publish = (change: Partial<typeof state> = {}): void => {
    Object.assign(state, change);
    const keys = actions().map(([key, label]): [string, string] => [key, label]);
    keys.push(["n", "next"], ["q", "quit"]);
    onChange({ ...state, file, progress, pane: readsStatement ? STATEMENT : news, keys });
  };
  const announce = (pane: Pane, status = WAITING): void => {
    news = pane;
    readsStatement = false;
    publish({ isStale: false, status });
  };

  const revealHint = (): void => {
    learner.note({ kind: "hint", problem: problem.id, hint: state.hints + 1 });
    publish({ hints: state.hints + 1 });
  };
  const toggleStatement = (): void => {
    readsStatement = !readsStatement;
    publish();
  };
  const compare = (): void => {
    if (!accepted) return;
    comparing = new AbortController();
    const { signal } = comparing;
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) publish({ status: `Comparing with the bundled solutions… ${Math.round(100 * fraction)}%` });
    };
    onProgress(0);
    const finish = (pane: Pane): void => {
      if (signal.aborted) return;
      comparing = undefined;
      announce(pane);
    };
    rank(accepted.session, accepted.solution, signal, onProgress).then(
      (render) => finish({ kind: "comparison", render }),
      (error) => finish({ kind: "error", diagnostics: diagnose(error) }),
    );
  };

  const onResult = (judged: Judged): void => {
    const { session, solution, result, isFinal } = judged;
    const attempt = attemptOf(session.problem, solution, result.verdict);
    const last = attempt && progress.lastAttempts.get(attempt.file);
    // Opening the file, or saving it as it was, is no new attempt.
    if (attempt && (last?.source !== attempt.source || last.verdict !== attempt.verdict)) learner.note(attempt);
    if (result.verdict === "accepted") accepted = judged;
    state.problem = session.problem;
    announce({ kind: "result", result }, isFinal ? WAITING : "Looking for a smaller failing input…");
  };
  const onEvent = (event: LiveEvent): void => {
    comparing?.abort();
    comparing = undefined;
    accepted = undefined;
    if (event.kind === "result") onResult(event);
    else if (event.kind === "error") announce(event);
    else if (event.kind === "untouched") {
      state.problem = event.session.problem;
      announce(STATEMENT, "Write your solution in the file above. Every save is judged.");
    } else {
      const count = event.total === 0 ? "" : ` ${formatCount(event.done)}/${formatCount(event.total)}`;
      publish({ isStale: true, status: `Judging…${count}` });
    }
  };

  const live = judgeOnSave(workspace, problem, file, settings, onEvent);
  return {
    press: (pressed) => actions().find(([key]) => key === pressed)?.[2](),
    close() {
      comparing?.abort();
      return live.close();
    },
  };
}
