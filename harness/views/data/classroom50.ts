import { groupTests } from "./group-tests.ts";
import { jsonText } from "./json.ts";
import { type GradeReport, soleSubmission } from "./marks.ts";

/** Classroom 50's runner sets these. */
export const CLASSROOM_VARIABLES = ["CLASSROOM", "ASSIGNMENT", "SUBMISSION_TAG", "COMMIT_URL", "RELEASE_URL"];

/** Classroom 50's `result.json`. Without a mark the score is null, which its schema refuses, so no zero is recorded. */
export function classroom50Report(report: GradeReport): string[] {
  const marks = soleSubmission(report);
  const [classroom, assignment, submission, commit, release] = CLASSROOM_VARIABLES.map(
    (variable) => process.env[variable] ?? "",
  );
  // Scores must be whole. Rounding the running total keeps the maximum true, which rounding each would not.
  let total = 0;
  const tests = groupTests(marks).map(({ name, passed, score, maxScore, output }) => {
    const points = Math.round(total + maxScore) - Math.round(total);
    total += maxScore;
    const earned = passed ? points : Math.min(points, Math.round(score));
    return { "test-name": name, passed, score: earned, "max-score": points, output };
  });
  return [
    jsonText({
      schema: "classroom50/result/v1",
      classroom,
      assignment,
      submission,
      commit,
      release,
      review: process.env.REVIEW_URL || commit,
      datetime: new Date().toISOString().replace(/\.\d+Z$/, "Z"),
      score: marks.score === null ? null : tests.reduce((sum, { score }) => sum + score, 0),
      "max-score": Math.round(total),
      tests: marks.score === null ? [] : tests,
    }),
  ];
}
