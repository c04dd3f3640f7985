import fc from "fast-check";
import { expect, test } from "vitest";
import { readTypedInput } from "../../engine/cases/typed-input.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { listProblems } from "../../runtime/workspace/problem-entries.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { boardOf } from "./board.ts";
import { typedText } from "./case-view.ts";
import { markedAgainst } from "./marked-values.ts";
import { withoutFlags } from "./without-flags.ts";

function marked(own, other, order = "exact", room = 60) {
  return markedAgainst(own, other, { order }, room)
    .map(({ text, differs }) => (differs && text ? `«${text}»` : text))
    .join("");
}

test.each([
  [[1, 2, 3], [1, 9, 3], "exact", "[1,«2»,3]"],
  [[1, 7, 2, 3], [1, 2, 3], "exact", "[1,«7»,2,3]"],
  [[[1, 2], [3]], [[1, 5], [3]], "exact", "[[1,«2»],[3]]"],
  [[3, 1, 1], [1, 2, 3], "unordered", "[3,1,«1»]"],
  [[[2, 1], [4]], [[1, 2]], "unordered-deep", "[[2,1],«[4]»]"],
  ["a😀c", "a😁c", "exact", '"a«😀»c"'],
  [null, [1], "exact", "«null»"],
])("%j against %j", (own, other, order, shown) => {
  expect(marked(own, other, order)).toBe(shown);
});

test("a long value is shown round its first difference, in little room", () => {
  const right = Array.from({ length: 100_000 }, (_, index) => index);
  fc.assert(
    fc.property(fc.nat(99_999), (at) => {
      for (const shown of [
        marked(right.with(at, -1), right),
        marked(`${"a".repeat(at)}-1${"a".repeat(9000)}`, "a".repeat(at + 9000)),
      ]) {
        expect(shown).toMatch(/«-1»/);
        expect(shown.length).toBeLessThan(140);
      }
    }),
    { seed: 1, numRuns: 12 },
  );
});

test("a drawing is a board only if its squares line up", () => {
  expect(boardOf("10  Q ·\n 9  # •\n    a b    • attacked")).toEqual({
    rows: [
      { label: "10", squares: ["Q", "·"] },
      { label: "9", squares: ["#", "•"] },
    ],
    columnLabels: ["a", "b"],
    legend: "• attacked",
  });
  for (const drawing of ["# #\n#", "three words here", ""]) expect(boardOf(drawing)).toBeUndefined();
});

test("every bundled example reads back from the text that the page offers for it", async () => {
  const workspace = { root: PACKAGE_ROOT };
  for (const { id } of listProblems(workspace)) {
    const { task, examples } = await loadProblem(workspace, id);
    for (const { input } of examples) expect(readTypedInput(task, typedText(task, input)), id).toEqual(input);
  }
});

test.each([
  ["give --lang python, java or go", "choose python, java or go"],
  [
    "install Go, or name it in KATA_GO; or give another --lang",
    "install Go, or name it in KATA_GO; or choose another language",
  ],
  ["leave out --list", ""],
  [
    "the machine is noisy (load 3); close other programs, or give --for longer",
    "the machine is noisy (load 3); close other programs",
  ],
  ["give --for longer, or close other programs", "close other programs"],
  ["there is no trace in Go, only in Python; --debug runs it in a debugger", "there is no trace in Go, only in Python"],
  ["`kata plan --clear` removes it; your progress is kept", "`kata plan --clear` removes it; your progress is kept"],
  [
    "install GCC (apt install g++, or xcode-select --install)",
    "install GCC (apt install g++, or xcode-select --install)",
  ],
])("on the page, %j names no flag", (advice, shown) => {
  expect(withoutFlags(advice)).toBe(shown);
});
