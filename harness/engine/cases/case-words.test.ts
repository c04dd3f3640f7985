import { expect, test } from "vitest";
import { problemFrom } from "../../../tests/support/problem-from-text.ts";
import { caseWords } from "./case-words.ts";
import { suiteRules } from "./suite-rules.ts";

const problem = problemFrom(
  `function: f
params:
  coins: { type: list, length: 1..500, items: { type: int, range: 1..99 } }
  grid: { type: list, length: 1..9, items: { type: list, length: 1..9, items: { type: int, range: -9..9 } } }
  amount: { type: int, range: 0..1000 }
returns: int`,
  { families: { "one-short": () => ({}), nearMisses: () => ({}) } },
);

test.each([
  ["coins.items-low", "a generated input with few, small coins"],
  ["coins.length-high", "a generated input with many coins"],
  ["grid.items.length-low", "a generated input with short items in grid"],
  ["grid.items.items-above-low", "a generated input with very low values in grid"],
  ["amount-below-high-narrow", "a generated input with a large amount"],
  ["size-3-all-equal", "a generated input with equal values"],
  ["full-reversed", "a large generated input with values in falling order"],
  ["one-short-3", 'a generated input of the kind "one short"'],
  ["nearMisses-full-1", 'a generated input of the kind "near misses"'],
  ["search-constant-30", "an input built around a number in your code"],
  ["random-12", undefined],
  ["small-3", undefined],
  ["input", undefined],
])("%s is put in words", (name, words) => {
  expect(caseWords(problem, { name, origin: "generated" })).toBe(words);
});

test("a written case keeps its name, and an input made from a case claims nothing", () => {
  expect(caseWords(problem, { name: "example-2", origin: "example" })).toBe("example 2");
  expect(caseWords(problem, { name: "full-sorted", origin: "stored" })).toBe("the stored case full-sorted");
  expect(caseWords(problem, { name: "full-sorted", origin: "generated", isDerived: true })).toBeUndefined();
});

test("no part of a generated name shows through", () => {
  const words = suiteRules(problem).map(({ name }) => caseWords(problem, { name, origin: "generated" }) ?? "");
  expect(words.filter((text) => /[-.]|undefined/.test(text))).toEqual([]);
});
