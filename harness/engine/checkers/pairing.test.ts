import fc from "fast-check";
import { expect, test } from "vitest";
import { valuesMatch } from "./compare.ts";

test.each([
  [
    "unordered",
    [
      [0.3, 2],
      [0.1 + 0.2, 1],
    ],
    [
      [0.3, 1],
      [0.3, 2],
    ],
    true,
  ],
  [
    "unordered",
    [
      [0.3, 2],
      [0.1 + 0.2, 2],
    ],
    [
      [0.3, 1],
      [0.3, 2],
    ],
    false,
  ],
  ["unordered", [{ x: 2 }, { x: 0.1 + 0.2 }], [{ x: 0.3 }, { x: 2 }], true],
  [
    "unordered-deep",
    [
      [2, 0.3],
      [1, 0.1 + 0.2],
    ],
    [
      [0.3, 1],
      [0.3, 2],
    ],
    true,
  ],
])("%s, with a tolerance: %j for %j", (order, actual, expected, isRight) => {
  expect(valuesMatch(actual, expected, { order, tolerance: 1e-9 })).toBe(isRight);
});

test("lists match just when some order of one matches the other", () => {
  const rule = { order: "exact", absoluteTolerance: 1 };
  const orders = (items) =>
    items.length < 2
      ? [items]
      : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
  const points = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 5, maxLength: 5 });
  const outcomes = new Set();
  fc.assert(
    fc.property(points, points, (actual, expected) => {
      const isRight = orders(actual).some((order) => valuesMatch(order, expected, rule));
      outcomes.add(isRight);
      expect(valuesMatch(actual, expected, { ...rule, order: "unordered" })).toBe(isRight);
    }),
    { seed: 7, numRuns: 500 },
  );
  expect(outcomes.size).toBe(2);
});

test("a long list whose first numbers all nearly tie", () => {
  const expected = Array.from({ length: 20_000 }, (_, index) => [0.3, index]);
  const actual = expected.map(([, index]) => [index % 2 ? 0.3 : 0.1 + 0.2, index]);
  expect(valuesMatch(actual, expected, { order: "unordered", tolerance: 1e-9 })).toBe(true);
});

test("numbers within the tolerance match, though they would sort the other way round", () => {
  const matches = (actual) =>
    valuesMatch(
      actual,
      [
        [0.3, 1],
        [0.3, 2],
      ],
      { order: "unordered", tolerance: 1e-9 },
    );
  expect(
    matches([
      [0.3, 2],
      [0.1 + 0.2, 1],
    ]),
  ).toBe(true);
  expect(
    matches([
      [0.3, 2],
      [0.1 + 0.2, 2],
    ]),
  ).toBe(false);
});
