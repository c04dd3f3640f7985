import { expect, test } from "vitest";
import { faultsOf, problemFrom } from "../../../tests/support/problem-from-text.ts";
import { generatedInputs } from "../../engine/cases/generated-inputs.ts";
import { valuesMatch } from "../../engine/checkers/compare.ts";
import { picturesOf } from "../../problem/types/pictures.ts";
import { pictureLines } from "./picture.ts";

const rows = (keys = "", inner = "") => `{ type: list, ${keys} items: { type: list, ${inner} items: int } }`;
const GRID = `n: { type: int, range: 1..20, pass: false }, g: ${rows("length: n,", "length: n,")}`;
const problemOf = (params, returns) => problemFrom(`function: f\nparams: { ${params} }\nreturns: ${returns}`);

/** The values are JSON texts. */
function drawn(params, returns, input, expected, returned, isOrdered = true) {
  const results = { expected: JSON.parse(expected), returned: JSON.parse(returned) };
  const matches = (one, other) => valuesMatch(one, other, { order: "exact" });
  const pictures = picturesOf(problemOf(params, returns).task, JSON.parse(input), results, { isOrdered, matches });
  return pictureLines(JSON.parse(JSON.stringify(pictures)));
}

const LEGEND = "[ ] marks what differs";

test("a grid is known by its type, and a result by having its sides", () => {
  expect(drawn(GRID, rows(), '{"g":[[1,2],[3,40]]}', "[[1,3],[2,4]]", "[[1,2],[2,4,5]]")).toEqual([
    "g:       expected:    returned:",
    " 1  2     1 [3]        1 [2]",
    " 3 40     2  4         2  4 [5]",
    "",
    LEGEND,
  ]);
});

test("pairs are no grid, and a result of the wrong type is not drawn", () => {
  expect(drawn(`p: ${rows("", "length: 2,")}`, rows(), '{"p":[[1,2],[3,4]]}', "[[1,2],[3,4]]", "[]")).toEqual([]);
  expect(drawn(GRID, rows(), '{"g":[[1,2],[3,4]]}', "[[1,3],[2,4]]", '"no"').join()).not.toMatch(/returned|\[/);
});

test("intervals share an axis, and are compared in any order", () => {
  const type = rows("picture: intervals,");
  expect(drawn(`a: ${type}`, type, '{"a":[[1,2],[2,3],[5,5]]}', "[[1,3],[5,5]]", "[[5,5],[1,2]]", false)).toEqual([
    "a:",
    "├─┤         1, 2",
    "  ├─┤       2, 3",
    "        │   5, 5",
    "",
    "expected:",
    "├───┤      [1, 3]",
    "        │   5, 5",
    "",
    "returned:",
    "        │   5, 5",
    "├─┤        [1, 2]",
    "",
    LEGEND,
  ]);
});

test("edges are listed by node, with their weights", () => {
  const [given, wanted] = [rows("picture: directed-edges,"), rows("picture: edges,")];
  expect(drawn(`e: ${given}`, wanted, '{"e":[[0,1,7],[0,2,9]]}', "[[0,1],[1,2]]", "[[1,0],[0,2]]")).toEqual([
    "e:                  expected:     returned:",
    "0 → 1 (7), 2 (9)    0 — 1         0 — 1, [2]",
    "                    1 — 0, [2]    1 — 0",
    "                    2 — [1]       2 — [0]",
    "",
    LEGEND,
  ]);
});

test("cells lie on the grid that was given, unless one is off it", () => {
  const lines = (returned) => drawn(GRID, rows("picture: cells,"), '{"g":[[1,2],[3,4]]}', "[[0,1]]", returned, false);
  expect(lines("[[1,1],[0,1]]").slice(1, 3)).toEqual(["1 2     ·  #         ·  #", "3 4     · [·]        · [#]"]);
  expect(lines("[[2,0]]").join()).not.toContain("returned");
});

test("nodes that differ are marked in trees and graphs", () => {
  const trees = drawn("n: int", "binary-tree", '{"n":1}', "[1,2,3]", "[1,2,4,5]").join("\n");
  expect(trees.match(/\[\d\]/g).sort()).toEqual(["[3]", "[4]", "[5]"]);
  const graphs = drawn("n: int", "graph", '{"n":1}', "[[2],[1,3],[2]]", "[[2],[1]]").join("\n");
  expect(graphs.match(/\[\d\]/g)).toEqual(["[2]", "[2]", "[3]"]);
});

test("a picture changes no case", () => {
  const inputs = (keys) => [
    ...generatedInputs(problemOf(`a: ${rows(`${keys} length: 0..5,`, "length: 2,")}`, "int"), "s"),
  ];
  expect(inputs("picture: edges,")).toEqual(inputs(""));
});

test.each([
  ["a: { type: int, picture: grid }", "`picture: grid` needs a list of rows"],
  ["a: { type: list, items: string, picture: intervals }", "needs a pair of numbers"],
  [`a: ${rows("", "picture: intervals,")}`, "applies only to a function's params and result"],
])("%s is refused", (params, message) => {
  expect(faultsOf(() => problemOf(params, "int"))[0].message).toContain(message);
});
