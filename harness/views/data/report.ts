import type { ClassReport } from "../../features/grade/class/report.ts";
import type { Marks } from "../../features/grade/marks.ts";
import { marksOf } from "../../features/grade/marks.ts";
import type { Upload } from "../../features/grade/roster/upload.ts";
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

export interface GradeReport {
  isClass: boolean;
  /** As in `RunReport`. */
  hidesScores?: boolean | undefined;
  /** Reads them anew on each call, one at a time, so that a class never has to fit in memory. */
  submissions(): Iterable<Marks>;
  /** For the teacher alone. */
  ofClass?: ClassReport | undefined;
  upload?: Upload | undefined;
}

/** Gives its text piece by piece. It neither prints nor writes files. */
export type GradeReporter = (report: GradeReport, paint: Paint) => Iterable<string>;

/** For the formats that hold one person's marks. */
export function soleSubmission(report: GradeReport): Marks {
  const [marks] = report.submissions();
  return marks ?? marksOf("", []);
}
