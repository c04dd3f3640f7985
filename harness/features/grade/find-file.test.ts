import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../tests/support/kata.ts";
import { findFile, listSubmission } from "./find-file.ts";

function find(names, file) {
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, "text"])));
  const found = findFile(listSubmission(folder), { id: "two-sum", file });
  return found.path ?? `${found.verdict}: ${found.message}`;
}

test.each([
  [["week 1/src/TwoSum.js", "two-sum.pdf", "__MACOSX/two-sum.js", "._two-sum.js"], undefined, "week 1/src/TwoSum.js"],
  [
    ["solutions/two-sum/mine.ts", "solutions/two-sum/_shared.ts", "problems/two-sum.ts"],
    undefined,
    "solutions/two-sum/mine.ts",
  ],
  [["two_sum.js", "solutions/two-sum/reference.ts"], undefined, "two_sum.js"],
  [["SUM (1).JS", "sum.test.js", "sum.class"], "sum*", "SUM (1).JS"],
  [["a/main.js", "b/main.js"], "b/main.*", "b/main.js"],
  [["main.ts"], "main", "main.ts"],
  [["sum.js", "old/sum.js"], "sum*", "missing: several files match: old/sum.js and sum.js; keep only one"],
  [["sum.js.txt"], "sum*", expect.stringContaining("missing: sum.js.txt is not source code")],
  [["other.js"], "sum*", "missing: no file matches sum*"],
])("among %j, with `file: %s`", (names, file, expected) => {
  expect(find(names, file)).toEqual(expected);
});

test("a folder that cannot be searched is not called missing", () => {
  const link = join(folderWith(), "ada");
  symlinkSync(folderWith({ "two-sum.js": "" }), link);
  for (const folder of [link, `${link}-gone`])
    expect(findFile(listSubmission(folder), { id: "two-sum" }).verdict).toBe("judge-error");
});
