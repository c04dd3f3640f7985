import { totalOf } from "../../engine/judge/score.ts";
import type { Marks } from "../../features/grade/marks.ts";
import { markLines } from "../result-words.ts";
import type { GroupTest } from "./group-tests.ts";
import { groupTests } from "./group-tests.ts";
import { jsonText } from "./json.ts";
import type { GradeReport } from "./report.ts";
import { soleSubmission } from "./report.ts";

/** Classroom 50's runner sets these. */
export const CLASSROOM_VARIABLES = ["CLASSROOM", "ASSIGNMENT", "SUBMISSION_TAG", "COMMIT_URL", "RELEASE_URL"];

/** Scores must be whole. Rounding the running total keeps the maximum true, which rounding each would not. */
function inWholePoints(tests: GroupTest[]): GroupTest[] {
  let total = 0;
  return tests.map((test) => {
    const maxScore = Math.round(total + test.maxScore) - Math.round(total);
    total += test.maxScore;
    return { ...test, maxScore, score: test.passed ? maxScore : Math.min(maxScore, Math.round(test.score)) };
  });
}

/** The mark must be the sum of the tests, none below zero, so a penalty or an adjustment goes to them from the last. */
function withSteps(tests: GroupTest[], marks: Marks): GroupTest[] {
  const output = markLines(marks).join("\n");
  if (!output) return tests;
  const isMoved = marks.score !== marks.earned;
  let left = isMoved ? Math.round(marks.score ?? 0) - totalOf(tests, "score") : 0;
  const moved = tests.toReversed().map((test) => {
    const score = Math.max(0, Math.min(test.maxScore, test.score + left));
    left -= score - test.score;
    return { ...test, score };
  });
  return [...moved.reverse(), { name: "How the mark was reached", passed: true, score: 0, maxScore: 0, output }];
}

/** Classroom 50's `result.json`. Without a mark the score is null, which its schema refuses, so no zero is recorded. */
export function classroom50Report(report: GradeReport): string[] {
  const marks = soleSubmission(report);
  const [classroom, assignment, submission, commit, release] = CLASSROOM_VARIABLES.map(
    (variable) => process.env[variable] ?? "",
  );
  const tests = withSteps(inWholePoints(groupTests(marks)), marks);
  const listed = tests.map(({ name, passed, score, maxScore, output }) => ({
    "test-name": name,
    passed,
    score,
    "max-score": maxScore,
    output,
  }));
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
      score: marks.score === null ? null : totalOf(tests, "score"),
      "max-score": totalOf(tests, "maxScore"),
      tests: marks.score === null ? [] : listed,
    }),
  ];
}
