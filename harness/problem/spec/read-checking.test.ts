import { expect, it } from "vitest";
import { checkingOf } from "../model/problem.ts";
import { parseSpec } from "./parse-spec.ts";

const FUNCTION = "function: f\nparams: { n: int }\nreturns: int\n";
const parse = (text) => parseSpec("task", "task.yaml", text);

it("checks a case by the override with the longest name that holds it", () => {
  const problem = parse(
    "checker: c.py\ncheckerArgs: [0]\noverrides: { a: { checkerArgs: [1] }, a/b: { checkerArgs: [2] } }",
  );
  expect(["ab", "a/c", "a/b", "a/b/c"].map((name) => checkingOf(problem, name).checkerArgs.join())).toEqual([
    "0",
    "1",
    "2",
    "2",
  ]);
});

it.each([
  [`${FUNCTION}checker: c.py`, "belongs to a text problem"],
  [`${FUNCTION}compare: { ignoreCase: true }`, "belongs to a text problem"],
  ["checker: c.py\ncompare: unordered", "no use for `compare`"],
  ["overrides: { a: { checkerArgs: [x] } }", "needs a `checker`"],
  ["compare: { order: unordered, exactSpace: true }", "cannot be combined"],
  ["groups: { a: { points: 1, needs: [b] }, b: { points: 1 } }", "not a group before"],
  ["examples: [{ input: a, throws: true }]", "only a function"],
  [`${FUNCTION}examples: [{ input: { n: 1 }, output: 1, throws: true }]`, "not both"],
])("refuses %j", (text, words) => {
  expect(() => parse(text)).toThrow(words);
});
