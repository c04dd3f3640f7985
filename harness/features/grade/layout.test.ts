import { realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../tests/support/kata.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { clearWayFor, planLayout } from "./layout.ts";

const names = [
  "week.yaml",
  "problems/x.yaml",
  "week-results/x",
  "s10/problems/x.yaml",
  "s10/week.yaml",
  "s9/x",
  ".git/x",
];
const top = folderWith(Object.fromEntries(names.map((name) => [name, ""])));
const at = (path) => join(top, path);
const plan = (changes) => planLayout({ assignmentFile: at("week.yaml"), folder: top, each: true, ...changes });

test("a class may share its folder with the course", async () => {
  expect(await plan({})).toMatchObject({
    root: top,
    out: at("week-results"),
    submissions: [{ id: "s9" }, { id: "s10" }],
  });
});

test("an assignment inside a submission gets nothing from it, even through a link", async () => {
  const untrusted = { root: PACKAGE_ROOT, out: undefined };
  expect(await plan({ assignmentFile: at("s10/week.yaml") })).toMatchObject(untrusted);
  expect(await plan({ each: false })).toMatchObject(untrusted);
  symlinkSync(realpathSync(at("s10")), at("s9/course"));
  expect(await plan({ each: false, folder: at("s9"), assignmentFile: at("s9/course/week.yaml") })).toMatchObject(
    untrusted,
  );
});

test.each([
  [{ root: at("s10") }, "--root"],
  [{ out: at("s9/results") }, "--out"],
  [{ out: top }, "among the submissions"],
  [{ folder: at("problems") }, "holds no submissions"],
  [{ folder: at("week.yaml") }, "is not a folder"],
])("refuses %j", async (changes, message) => {
  await expect(plan(changes)).rejects.toThrow(message);
});

test("a report is not written through a submission's linked folder", () => {
  const submission = folderWith();
  symlinkSync(folderWith(), join(submission, "reports"));
  expect(() => clearWayFor(join(submission, "reports/junit.xml"), submission)).toThrow("is a link in a submission");
});
