import { marksOf } from "../features/grade/marks.ts";
import { classroom50Report } from "./data/classroom50.ts";
import { csvReport, marksCsv, uploadCsv } from "./data/csv.ts";
import { githubReport } from "./data/github.ts";
import { gradescopeReport } from "./data/gradescope.ts";
import { jsonReport } from "./data/json.ts";
import { junitReport } from "./data/junit.ts";
import { markdownReport } from "./data/markdown.ts";
import { marksJson } from "./data/marks-json.ts";
import type { GradeReporter, RunReporter } from "./data/report.ts";
import { marksTerminal } from "./terminal/marks.ts";
import { terminalReport } from "./terminal/run.ts";

export const GRADE_REPORTERS: Record<string, GradeReporter> = {
  terminal: marksTerminal,
  json: marksJson,
  junit: junitReport,
  github: githubReport,
  markdown: markdownReport,
  csv: marksCsv,
  gradescope: gradescopeReport,
  classroom50: classroom50Report,
  canvas: uploadCsv,
  moodle: uploadCsv,
};

/** Their formats hold one person's marks. */
export const SINGLE_SUBMISSION_REPORTERS = ["gradescope", "classroom50"];

function asOneSubmission(reporter: GradeReporter): RunReporter {
  return ({ results, hidesScores }, paint) =>
    [...reporter({ isClass: false, hidesScores, submissions: () => [marksOf("", results)] }, paint)].join("");
}

export const RUN_REPORTERS: Record<string, RunReporter> = {
  terminal: terminalReport,
  json: jsonReport,
  junit: asOneSubmission(junitReport),
  github: asOneSubmission(githubReport),
  markdown: asOneSubmission(markdownReport),
  csv: csvReport,
  gradescope: asOneSubmission(gradescopeReport),
  classroom50: asOneSubmission(classroom50Report),
};
