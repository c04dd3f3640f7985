import { expect, test } from "vitest";
import { problemFrom } from "../../../tests/support/problem-from-text.ts";
import { opaque } from "../../problem/model/value.ts";
import { check } from "./check.ts";
import { loosened } from "./loose.ts";
import { compareText } from "./text.ts";

const checker = (compare, hooks) => {
  const problem = problemFrom(
    `function: f\nparams: {}\nreturns: { type: list, items: int }\ncompare: ${compare}`,
    hooks,
  );
  return (actual, expected) => check(problem, () => ({}), actual, expected);
};

test.each([
  ["exact", [1, 2], [1, 2], true],
  ["exact", [1], ["1"], false],
  ["exact", [1, null], [1], false],
  ["exact", 1, true, false],
  ["exact", { a: 1, b: 2 }, { b: 2, a: 1 }, true],
  ["exact", { a: 1, b: null }, { a: 1 }, false],
  ["unordered", [[3], [1, 2]], [[1, 2], [3]], true],
  ["unordered", [[3], [2, 1]], [[1, 2], [3]], false],
  ["unordered", [1, 1, 2], [1, 2, 2], false],
  ["unordered-deep", [[3], [2, 1]], [[1, 2], [3]], true],
  ["unordered-deep", [[3, 1], [2]], [[1, 2], [3]], false],
  ["{ tolerance: 1e-6 }", 1e9 + 999, 1e9, true],
  ["{ tolerance: 1e-6 }", [9e-7], [0], true],
  ["{ tolerance: 1e-6 }", 2e-6, 0, false],
  ["{ tolerance: 1e-6 }", opaque("NaN"), 1, false],
  ["{ tolerance: 1e-6 }", 0, Number.POSITIVE_INFINITY, false],
])("%s: %j for %j is %s", (compare, actual, expected, accepted) =>
  expect(checker(compare)(actual, expected) === undefined).toBe(accepted),
);

test("a difference names what is missing and extra, or the order", () => {
  expect(checker("exact")(["a", "c", "d"], ["a", "b", "c"])).toEqual({
    message: 'missing ["b"]; extra ["d"]; first difference at index 1',
    diff: ['  [0] "a"', '- [1] "b"', '- [2] "c"', '+ [1] "c"', '+ [2] "d"'],
  });
  expect(checker("exact")(["a", "c"], ["a", "b", "c"]).diff).toEqual(['  [0] "a"', '- [1] "b"', '  [2] "c"']);
  expect(checker("exact")([2, 1], [1, 2]).message).toContain("same items, other order");
});

test("a difference deep in a long list is shown with its neighbours only", () => {
  const expected = Array.from({ length: 100_000 }, (_, index) => index);
  expect(checker("exact")(expected.with(70_000, -1), expected).diff).toEqual([
    "  [69998] 69998",
    "  [69999] 69999",
    "- [70000] 70000",
    "+ [70000] -1",
    "  [70001] 70001",
    "  [70002] 70002",
  ]);
});

test("a check hook decides, and never sees a value of the wrong type", () => {
  const byLength = checker("exact", {
    check: (_, actual, expected) => actual.length === expected.length || "too long",
  });
  expect([byLength([5], [1]), byLength([5, 6], [1])?.message, byLength(null, [1])?.message]).toEqual([
    undefined,
    "too long",
    "expected list of int, got null",
  ]);
});

test.each(["tolerance", "absoluteTolerance"])("a number within the %s is not shown as a difference", (key) => {
  expect(checker(`{ ${key}: 0.01 }`)([1.001, 5], [1, 2]).diff).toEqual(["  [0] 1.001", "- [1] 2", "+ [1] 5"]);
});

test("a value that JSON cannot hold is named where an object is expected", () => {
  expect(checker("exact")(opaque("a Map"), { a: 1 }).message).toMatch(/got a Map$/);
});

test("a missing key is missing even if every object inherits it", () => {
  expect(checker("exact")({}, { constructor: 1 }).message).toBe('at ["constructor"], expected 1, got null');
});

test.each([
  [{ order: "unordered" }, "3\n\n1  2", "1 2\n3\n", true],
  [{ order: "unordered" }, "3\n2 1\n", "1 2\n3\n", false],
  [{ order: "unordered" }, "1.0\n", "1\n", false],
  [{ order: "unordered" }, "2 3\n1\n", "1 2\n3\n", false],
  [{ order: "unordered-deep" }, "3\n2 1\n", "1 2\n3\n", true],
  [{ order: "unordered-deep" }, "3 2\n1\n", "1 2\n3\n", false],
  [{ order: "unordered", tolerance: 1e-6 }, "a 5\na 9.9999999\n", "a 10\na 5\n", true],
  [{ order: "unordered", tolerance: 1e-6 }, "a 5\nb 10\n", "a 10\nb 5\n", false],
  [{ order: "unordered-deep", tolerance: 1e-6 }, "x 5 9.9999999\n", "10 x 5\n", true],
])("lines under %j: %j for %j is %s", (rule, actual, expected, accepted) =>
  expect(compareText(actual, expected, rule) === undefined).toBe(accepted),
);

test.each([
  ["a Map", true],
  ["undefined", false],
  ["an exception", false],
  ["true, but it changed the nodes of head, which must stay as they were", false],
])("read loosely, %s counts as true: %s", (description, counts) =>
  expect(loosened(opaque(description), true) === true).toBe(counts),
);
