import { type Activity, type Entry, readHistory, record, type Warn } from "../../runtime/workspace/history.ts";
import { applyEntry, type ProgressOf, progressFrom } from "./problem-progress.ts";

/** The history as it was when it was opened, and what this process has added, even if that could not be saved. */
export interface Learner {
  history: Entry[];
  progressOf: ProgressOf;
  note(activity: Activity): void;
  /** Says each thing once. */
  warn: Warn;
}

export function openLearner(say: Warn): Learner {
  const said = new Set<string>();
  const warn: Warn = (message) => {
    if (!said.has(message)) say(message);
    said.add(message);
  };
  const history = readHistory(warn);
  const progressOf = progressFrom(history);
  return {
    history,
    progressOf,
    warn,
    note(activity) {
      const entry = record(activity, warn);
      history.push(entry);
      applyEntry(progressOf(entry.problem), entry);
    },
  };
}
