import { encodePlain } from "../../problem/model/codec.ts";
import { VERSION } from "../../problem/model/package.ts";
import type { CaseDetail, SolutionResult } from "../../problem/model/result.ts";
import type { RunReport } from "./report.ts";

export const REPORT_FORMAT = 1;

/** Keys are picked one by one, because every key that goes out is a promise. */
export function detailJson(detail: CaseDetail | undefined): object | undefined {
  if (!detail) return undefined;
  const { shrunk, stoppedEarly, size, passedSize, input, expected, actual, message, line, printed } = detail;
  return { case: detail.case, shrunk, stoppedEarly, size, passedSize, input, expected, actual, message, line, printed };
}

export function resultJson(result: SolutionResult): object {
  const { problem, solution, language, mode, isolation, limits, verdict, ok, score, maxScore, groups, cases } = result;
  const notes = result.notes.length > 0 ? result.notes : undefined;
  return {
    problem,
    solution,
    language,
    mode,
    isolation,
    limits,
    verdict,
    ok,
    score,
    maxScore,
    groups,
    cases,
    failure: detailJson(result.failure),
    shown: detailJson(result.shown),
    notes,
  };
}

/** JSON leaves the C1 controls and bidirectional marks bare, and a terminal would obey them. */
export function jsonText(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${encodePlain(value).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped)}\n`;
}

export function jsonReport({ seed, results }: RunReport): string {
  return jsonText({ format: REPORT_FORMAT, version: VERSION, seed, results: results.map(resultJson) });
}
