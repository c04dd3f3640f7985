import type { IsolationLevel } from "../../problem/model/verdict.ts";

import type { GradebookChanges } from "./gradebook/merge.ts";

/** A file that any user can read, and that students should not. */
export interface Exposure {
  what: "assignment" | "reference" | "cases" | "submissions";
  file: string;
}

/** What a grader should be told while a run is under way. */
export type GradeNotice =
  | { kind: "not-submissions"; names: string[] }
  | { kind: "looks-like-class" }
  | { kind: "stray-decisions"; file: string; names: string[] }
  /** The assignment takes points off for late work, and nothing says when these were handed in. */
  | { kind: "untimed"; count: number }
  | { kind: "assignment-in-submission" }
  | { kind: "bundled-problems-only" }
  | { kind: "default-seed"; seed: string }
  | { kind: "exposed"; exposure: Exposure }
  | { kind: "reference-in-submission"; submission: string; path: string }
  | { kind: "no-worker"; address: string }
  /** The cause may quote a hidden case. One submission's log is often its author's to read; a class's is the staff's. */
  | { kind: "judge-error"; subject: string; cause: string }
  | { kind: "gradebook"; changes: GradebookChanges; earlierVersion: string | undefined }
  /** A run on this folder was stopped, or is still going, so the gradebook lacks its marks. */
  | { kind: "unfinished-run"; folder: string };

export type GradeEvent =
  | GradeNotice
  | { kind: "preparing"; problem: string }
  | { kind: "progress" | "comparing"; done: number; total: number };

export type WorkerEvent =
  | { kind: "redis-reachable"; isolation: IsolationLevel }
  | { kind: "ready"; version: string; address: string; isolation: IsolationLevel; jobs: number }
  | { kind: "judged"; problem: string; verdict: string }
  | { kind: "judge-error"; cause: string }
  | { kind: "redis-error"; address: string; cause: string }
  | { kind: "other-versions"; version: string; others: string[] };
