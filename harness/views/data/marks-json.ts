import { VERSION } from "../../problem/model/package.ts";
import { jsonText, REPORT_FORMAT, resultJson } from "./json.ts";
import type { GradeReport } from "./marks.ts";

/** One submission a line. The seed is private, so it is never here. */
export function* marksJson(report: GradeReport): Iterable<string> {
  yield `{"format":${REPORT_FORMAT},"version":${JSON.stringify(VERSION)},"submissions":[\n`;
  let separator = "";
  for (const { id, score, maxScore, results } of report.submissions()) {
    const status = score === null ? "error" : "graded";
    yield separator + jsonText({ id, status, score, maxScore, results: results.map(resultJson) });
    separator = ",";
  }
  yield "]}\n";
}
