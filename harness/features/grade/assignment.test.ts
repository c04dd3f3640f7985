import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../tests/support/kata.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { readAssignment } from "./assignment.ts";

function read(text, seed) {
  const root = folderWith({ "week.yaml": text });
  return readAssignment(join(root, "week.yaml"), { root }, seed);
}

test("keeps the seed's spelling, takes any spelling of an id, and hides cases by default", () => {
  expect(
    read(
      "\ufeffformat: '1'\r\nseed: 007\r\nproblems:\r\n  queensAttack: { points: 2.50, file: .\\src\\q* }\r\n  chess_queen:\r\n",
    ),
  ).toEqual({
    seed: "007",
    reveal: "examples",
    search: false,
    impliedImports: true,
    sanitize: false,
    problems: [{ id: "queens-attack", points: 2.5, file: "src/q*" }, { id: "chess-queen" }],
  });
});

test("reads the assignments in the docs", () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync(join(PACKAGE_ROOT, "docs/grading.md"), "utf8"));
  const shipped = readFileSync(join(PACKAGE_ROOT, "docs/gradescope/assignment.yaml"), "utf8");
  expect(read(shipped, "given")).toEqual({ ...read(example), seed: "given" });
});

test.each([
  ["problems: { chess-queen: }", "has no `seed`"],
  ["seed: ' '\nproblems: { chess-queen: }", "has no `seed`"],
  ["seed: s\nproblems: {}", "has no problems"],
  ["seed: s\nreveal: none\nproblems: { chess-queen: }", "`reveal` cannot be `none`"],
  ["seed: s\nproblems: { chess-quen: }", "week.yaml:2: unknown problem `chess-quen` (did you mean `chess-queen`?)"],
  ["seed: s\nproblems: { chess-queen: , chessQueen: }", "listed twice"],
  ["seed: s\nproblems: { chess-queen: { point: 1 } }", "did you mean `points`?"],
  ["seed: s\nproblems: { chess-queen: { points: -1 } }", "too small"],
  ["seed: s\nproblems: { chess-queen: { file: ../ada/x.py } }", "inside a submission"],
  ["format: 2\nseed: s\nproblems: { chess-queen: }", "cannot read format 2"],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
