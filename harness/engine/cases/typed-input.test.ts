import { expect, test } from "vitest";
import { showCall } from "../../problem/model/show-value.ts";
import { parseSpec } from "../../problem/spec/parse-spec.ts";
import { readTypedInput } from "./typed-input.ts";

const taskOf = (spec) => parseSpec("sample", "sample.yaml", spec).task;
const functionOf = (params) => taskOf(`function: twoSum\nparams: { ${params} }\nreturns: int`);
const PAIR = functionOf("nums: { type: list, items: int }, target: int");
const CACHE = taskOf(
  "class: Cache\nconstructor: { params: { size: int } }\nmethods:\n  put: { params: { key: int } }\n  top: { returns: int }",
);

test.each([
  "{nums: [2, 7], target: 9}",
  "nums: [2, 7]\ntarget: 9",
  "nums = [2,7], target = 9",
  "target=9; nums=[2,7]",
  "Example 1:\r\n\r\nInput:\u00a0nums\u00a0= [2,7], target = 9\r\nOutput: [0,1]\r\nExplanation: It's 2 + 7.",
  "**Input:** nums = [2,7], target = 9 **Output:** [0,1]",
  "nums =\n[2,7]\ntarget =\n9",
  "[2,7]\n9\n",
  "twoSum([2,7], 9)",
  "print(Solution().two_sum([2, 7], target=9))  # [0, 1]",
])("%j", (text) => {
  expect(readTypedInput(PAIR, text)).toEqual({ nums: [2, 7], target: 9 });
});

test.each([
  ["a: int, b: int", "f(1,200)", { a: 1, b: 200 }],
  ["a: int, b: bool", "a = 1,200, b = True", { a: 1200, b: true }],
  ["root: binary-tree", "{root: [1, None, 2]}", { root: [1, null, 2] }],
  ["s: string", "s = “it’s – Output: 1”", { s: "it’s – Output: 1" }],
  ["s: string", "{s: “a”}", { s: "“a”" }],
  ["s: string", `s = ${"10".repeat(16)}`, { s: "10".repeat(16) }],
  ["n: int", `n = ${"101".padStart(32, "0")}`, { n: 5 }],
  ["input: int, expected: int", "input: 1, expected: 2", { input: 1, expected: 2 }],
])("%s from %j", (params, text, input) => {
  expect(readTypedInput(functionOf(params), text)).toEqual(input);
});

test("a class takes LeetCode's two arrays, and the calls as a report shows them", () => {
  const input = { calls: [["Cache", 2], ["put", 1], ["top"]] };
  const pasted = 'Input\n["Cache","put","top"]\n[[2],[1],[]]\nOutput\n[null,null,1]';
  for (const text of [pasted, showCall(CACHE, input)]) expect(readTypedInput(CACHE, text)).toEqual(input);
  expect(() => readTypedInput(CACHE, '["Cache","put"] [[2]]')).toThrow("arguments for each name");
});

test.each([
  ["nums = [2,7, target = 9", "cannot read the input at `nums = [2,7,"],
  ["[2,7]\n9\n[3,3]\n6", "4 values without a name, and it needs nums and target"],
  ["nums = [2], nums = [3]", "nums is given twice"],
  ["nums = [2,7], goal = 9", "goal: unknown param"],
  ["{nums: [2, 7], target: 9", "not valid YAML"],
  ["", "lacks nums and target"],
])("%j is refused", (text, message) => {
  expect(() => readTypedInput(PAIR, text)).toThrow(message);
});
