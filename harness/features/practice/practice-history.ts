import { type Activity, type Entry, readHistory, record, type Warn } from "../../runtime/workspace/history.ts";
import { applyEntry, type ProgressOf, progressFrom } from "./problem-progress.ts";

/** The history as it was when it was opened, and what has been added since, even if that could not be saved. */
export interface PracticeHistory {
  entries: Entry[];
  progressOf: ProgressOf;
  add(activity: Activity): void;
  /** Says each thing once. */
  warn: Warn;
}

export function openHistory(say: Warn): PracticeHistory {
  const said = new Set<string>();
  const warn: Warn = (message) => {
    if (!said.has(message)) say(message);
    said.add(message);
  };
  const entries = readHistory(warn);
  const progressOf = progressFrom(entries);
  return {
    entries,
    progressOf,
    warn,
    add(activity) {
      const entry = record(activity, warn);
      entries.push(entry);
      applyEntry(progressOf(entry.problem), entry);
    },
  };
}
