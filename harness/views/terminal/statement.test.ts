import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { constraintLines } from "../../features/practice/constraints.ts";
import { statementOf } from "../../features/practice/statement.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { parseSpec } from "../../problem/spec/parse-spec.ts";
import { listProblems } from "../../runtime/workspace/problem-entries.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { renderMarkdown } from "./markdown.ts";
import { NO_PAINT, paintWith } from "./paint.ts";
import { statementLines } from "./statement.ts";
import { widthOf } from "./width.ts";
import { wrapLine } from "./wrap.ts";

const plain = (markdown, width = 80) => renderMarkdown(markdown, { width, paint: NO_PAINT });
const constraints = (yaml) => constraintLines(parseSpec("p", "p.yaml", yaml));

test("Markdown loses its marks and keeps its meaning", () => {
  expect(plain("# Task\n\nIs `a<b` **and**\na &lt; 10<sup>5</sup> in vector<int>? See [this](page.html).")).toEqual([
    "Task",
    "",
    "Is a<b and a < 10^5 in vector<int>? See this (page.html).",
  ]);
  expect(plain("2. one two three\n   - in\n3. b\n\n```\nx  *y*\n```\n\n|a|bb|\n|-|-|\n|ccc|d|", 12)).toEqual([
    ...["2. one two", "   three", "   • in", "3. b", ""],
    ...["    x  *y*", "", "  a    bb", "  ccc  d"],
  ]);
});

test("a statement cannot steer the terminal", () => {
  expect(plain("a\u001b[2J &#27; `\u0007`")).toEqual(["a\\x1b[2J &#27; \\x07"]);
});

test("wrapping keeps every character and the width, in colour too", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab ,→"), maxLength: 200, size: "max" });
  fc.assert(
    fc.property(text, text, fc.integer({ min: 4, max: 40 }), (first, second, width) => {
      const lines = wrapLine(first + paintWith(true).red(second), width);
      expect(Math.max(...lines.map((line) => widthOf(stripVTControlCharacters(line).trimEnd())))).toBeLessThanOrEqual(
        width,
      );
      expect(stripVTControlCharacters(lines.join("")).replaceAll(" ", "")).toBe((first + second).replaceAll(" ", ""));
    }),
  );
  expect(wrapLine("漢字漢字漢", 4)).toEqual(["漢字", "漢字", "漢"]);
});

test("a statement gives the points of its groups", () => {
  const problem = parseSpec("p", "p.yaml", "groups: { first: { points: 30, cases: [a] }, rest: { points: 70 } }");
  const statement = statementOf({ ...problem, hooks: {} });
  expect(statementLines(statement, { width: 80, paint: NO_PAINT }).join()).toContain("first 30, rest 70");
});

test("constraints come from the spec", () => {
  expect(
    constraints(`
function: f
params:
  i: { type: int, range: -(2**31)..1e5 }
  words: { type: list, length: 1..i, distinct: true, items: { type: string, length: 3, alphabet: a-z_ } }
  root: { type: binary-tree, length: 0..9, sorted: true, items: { type: int, oneOf: [1, 2] } }
  odd: { type: int, where: it % 2 === 1 }
where: odd < i
returns: int`),
  ).toEqual([
    "-2^31 ≤ i ≤ 100,000",
    "1 ≤ words.length ≤ i",
    "words[j].length = 3",
    'words[j] consists of "_" and a-z',
    "the values of words are distinct",
    "0 ≤ nodes in root ≤ 9",
    "each value in root is 1 or 2",
    "root is a binary search tree",
    "odd % 2 === 1",
    "odd < i",
  ]);
});

test("every bundled statement renders within 80 columns", async () => {
  const bundled = { root: PACKAGE_ROOT };
  for (const { id } of listProblems(bundled)) {
    const lines = statementLines(statementOf(await loadProblem(bundled, id)), { width: 80, paint: NO_PAINT });
    expect(lines, id).toEqual(expect.arrayContaining(["Constraints", "Example 1"]));
    expect(
      lines.filter((line) => widthOf(line) > 80 || /`|undefined/.test(line)),
      id,
    ).toEqual([]);
  }
});
