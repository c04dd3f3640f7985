import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../../tests/support/kata.ts";
import { PACKAGE_ROOT } from "../../../problem/model/package.ts";
import { soughtIn } from "./clues.ts";
import { markCourseSolutions } from "./course-solutions.ts";
import { diskEntry } from "./entry.ts";
import { findWork } from "./find-work.ts";
import { listSubmission } from "./listing.ts";

const RIGHT = "def twice(n):\n    return 2 * n\n";
const BUNDLED = "solutions/chess-queen/index-of.ts";
const COURSE = {
  "solutions/twice/model.py": RIGHT,
  "solutions/twice/accepted/fast.py": RIGHT,
  "solutions/twice/stub.py": "def twice(n): ...\n",
  "solutions/chess-queen/reference.py": RIGHT,
};
const root = folderWith({ ...COURSE, "solutions/ada/twice.py": RIGHT, "solutions/twice/ben/twice.py": RIGHT });

async function find(folder, assigned) {
  const listed = await listSubmission([{ entry: diskEntry(folder), path: "" }]);
  const listing = await markCourseSolutions(listed, { root }, [{ id: "twice", reference: "model.py" }]);
  const [found] = await findWork(
    listing,
    soughtIn([{ assigned: { id: "twice", ...assigned }, task: { kind: "text" } }]),
  );
  return found.path ?? found.message;
}

test.each([
  ["a clone of the course", COURSE, {}],
  ["a clone, under a pattern that takes any file", COURSE, { file: "**/*.py" }],
  ["an older reference, in a subfolder", { "repo/solutions/Twice/model.py": "# first draft" }, {}],
  ["a copy with other line ends", { "solutions/twice/stub.py": "def twice(n): ...\r\n" }, {}],
  ["the course's reference for a bundled problem", { "solutions/chess-queen/reference.py": "" }, { id: "chess-queen" }],
  ["a reference that the course has since renamed", { "solutions/twice/reference.js": "" }, {}],
  [
    "a clone of kata",
    { [`kata/${BUNDLED}`]: readFileSync(join(PACKAGE_ROOT, BUNDLED), "utf8") },
    { id: "chess-queen" },
  ],
])("%s is no one's work", async (_name, files, assigned) => {
  expect(await find(folderWith(files), assigned)).toContain("the course's own solutions are not graded");
});

test.each(["twice.py", "solutions/twice/mine.py", "solutions/twice/stub.py"])(
  "%s is the student's, though it reads as the reference does",
  async (path) => expect(await find(folderWith({ ...COURSE, [path]: RIGHT }))).toBe(path),
);

test("the course's own folder is not graded, but students kept under it are", async () => {
  expect(await find(join(root, "solutions/twice"), { file: "model*" })).toContain("not graded (model.py)");
  for (const student of ["solutions/ada", "solutions/twice/ben"])
    expect(await find(join(root, student))).toBe("twice.py");
});
