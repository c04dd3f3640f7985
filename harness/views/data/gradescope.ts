import { isolationsOf, isUnjudged, obstacleOf } from "../../features/grade/marks.ts";
import { printableLine } from "../../problem/model/text.ts";
import { markLines } from "../result-words.ts";
import { groupTests } from "./group-tests.ts";
import { jsonText } from "./json.ts";
import type { GradeReport } from "./report.ts";
import { soleSubmission } from "./report.ts";

/** Gradescope would render some of these as HTML unless told otherwise. */
const AS_TEXT = { output_format: "text", test_output_format: "text", test_name_format: "text" };

/** Gradescope's `results.json`. Without a mark it holds no score at all, since any score would be recorded. */
export function gradescopeReport(report: GradeReport): string[] {
  const marks = soleSubmission(report);
  const shared = { ...AS_TEXT, visibility: "visible", stdout_visibility: "hidden" };
  if (marks.score === null) {
    const causes = marks.results.filter(isUnjudged).map((result) => printableLine(obstacleOf(result) ?? ""));
    return [
      jsonText({ output: ["This could not be graded. Please tell the staff.", ...causes].join("\n"), ...shared }),
    ];
  }
  const tests = groupTests(marks).map(({ name, passed, score, maxScore, output }) => ({
    name,
    name_format: "text",
    status: passed ? "passed" : "failed",
    score,
    max_score: maxScore,
    output,
    output_format: "text",
  }));
  const output = markLines(marks).join("\n") || undefined;
  return [
    jsonText({ score: marks.score, output, ...shared, extra_data: { isolation: isolationsOf(marks.results) }, tests }),
  ];
}
