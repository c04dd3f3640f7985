import { expect, test } from "vitest";
import { scoreGroups, totalOf } from "./score.ts";

const GROUPS = [
  { name: "small", points: 30 },
  { name: "large", points: 70 },
];

test.each([
  [["accepted"], 100],
  [["accepted", "time-limit"], 30],
  [["wrong-answer"], 0],
])("with cases in the last group only, %j earns %d", (verdicts, score) => {
  const results = verdicts.map((verdict) => ({ group: "large", verdict }));
  expect(totalOf(scoreGroups(GROUPS, results, results), "score")).toBe(score);
});
