import { classroom50Report } from "./classroom50.ts";
import { csvReport, gradebook } from "./csv.ts";
import { githubReport } from "./github.ts";
import { gradescopeReport } from "./gradescope.ts";
import { jsonReport } from "./json.ts";
import { junitReport } from "./junit.ts";
import { markdownReport } from "./markdown.ts";
import { type GradeReporter, marksOf } from "./marks.ts";
import { marksJson } from "./marks-json.ts";
import { marksTerminal } from "./marks-terminal.ts";
import type { RunReporter } from "./report.ts";
import { terminalReport } from "./terminal.ts";

export const GRADE_REPORTERS: Record<string, GradeReporter> = {
  terminal: marksTerminal,
  json: marksJson,
  junit: junitReport,
  github: githubReport,
  markdown: markdownReport,
  csv: gradebook,
  gradescope: gradescopeReport,
  classroom50: classroom50Report,
};

/** Their formats hold one person's marks. */
export const SINGLE_SUBMISSION_REPORTERS = ["gradescope", "classroom50"];

function asOneSubmission(reporter: GradeReporter): RunReporter {
  return ({ results }, paint) =>
    [...reporter({ isClass: false, submissions: () => [marksOf("", results)] }, paint)].join("");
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
