import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../../tests/support/kata.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { markCourseSolutions } from "./course-solutions.ts";
import { findFile, listSubmission } from "./find-file.ts";

const RIGHT = "def twice(n):\n    return 2 * n\n";
const BUNDLED = "solutions/chess-queen/index-of.ts";
const COURSE = {
  "solutions/twice/model.py": RIGHT,
  "solutions/twice/accepted/fast.py": RIGHT,
  "solutions/twice/stub.py": "def twice(n): ...\n",
  "solutions/chess-queen/reference.py": RIGHT,
};
const root = folderWith({ ...COURSE, "solutions/ada/twice.py": RIGHT, "solutions/twice/ben/twice.py": RIGHT });

function find(folder, assigned) {
  const listing = markCourseSolutions(listSubmission(folder), { root }, [{ id: "twice", reference: "model.py" }]);
  const found = findFile(listing, { id: "twice", ...assigned });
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
])("%s is no one's work", (_name, files, assigned) => {
  expect(find(folderWith(files), assigned)).toContain("the course's own solutions are not graded");
});

test.each(["twice.py", "solutions/twice/mine.py", "solutions/twice/stub.py"])(
  "%s is the student's, though it reads as the reference does",
  (path) => expect(find(folderWith({ ...COURSE, [path]: RIGHT }))).toBe(path),
);

test("the course's own folder is not graded, but students kept under it are", () => {
  expect(find(join(root, "solutions/twice"), { file: "model*" })).toContain("not graded (model.py)");
  for (const student of ["solutions/ada", "solutions/twice/ben"]) expect(find(join(root, student))).toBe("twice.py");
});
