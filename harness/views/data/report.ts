import type { SolutionResult } from "../../problem/model/result.ts";
import type { Paint } from "../terminal/paint.ts";

export interface RunReport {
  seed: string;
  results: SolutionResult[];
  /** Flags that a command to replay a failure must repeat. Undefined when there is nothing to replay. */
  replayFlags?: string[] | undefined;
  /** One typed input earns nothing, so people are shown no score. Formats for programs keep theirs, as a number. */
  hidesScores?: boolean | undefined;
}

/** Turns a report into text. It neither prints nor writes files. */
export type RunReporter = (report: RunReport, paint: Paint) => string;
