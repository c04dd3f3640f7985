import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { folderWith } from "../../../../tests/support/kata.ts";
import { zipOf } from "../../../../tests/support/sample-class.ts";
import { parseSpec } from "../../../problem/spec/parse-spec.ts";
import { soughtIn } from "./clues.ts";
import { classIn } from "./download.ts";
import { diskEntry } from "./entry.ts";
import { findWork } from "./find-work.ts";
import { listSubmission } from "./listing.ts";

const problem = (id, name, file) => {
  const spec = `function: ${name}\nparams: { n: { type: int, range: 0..9 } }\nreturns: int\n`;
  return { assigned: { id, file }, task: parseSpec(id, `${id}.yaml`, spec).task };
};
const LIS = problem("lis", "longest");
const SUM = problem("two-sum", "twoSum");
const def = (name, result = "n") => `def ${name}(n):\n    return ${result}\n`;
const [ONE, TWO, OTHER] = [def("longest"), def("longest", "n + 1"), def("twoSum")];

async function find(files, problems = [LIS], decisions = {}) {
  const pieces = [{ entry: diskEntry(folderWith(files)), path: "" }];
  return findWork(await listSubmission(pieces), soughtIn(problems), decisions);
}

async function findInCanvas(files, problems = [LIS]) {
  const named = Object.entries(files).map(([name, text], index) => [`doejane_7_${100 + index}_${name}`, text]);
  const [{ pieces }] = classIn(diskEntry(folderWith(Object.fromEntries(named))).children(), () => false).submissions;
  return findWork(await listSubmission(pieces), soughtIn(problems));
}

const brief = ({ path, verdict, doubt }) => [path ?? verdict, doubt?.kind].filter(Boolean).join(" ");

test.each([
  [{ "week 1/src/LIS.py": ONE, "lis.pdf": "", "__MACOSX/lis.py": TWO, "._lis.py": TWO }, "week 1/src/LIS.py"],
  [{ "solutions/lis/mine.py": ONE, "solutions/lis/_shared.py": "", "problems/lis.py": TWO }, "solutions/lis/mine.py"],
  [{ "lis/main.py": ONE, "lis/tools.py": def("other") }, "lis/main.py"],
  [{ "lis (1).py": ONE }, "lis (1).py"],
  [{ "lis (1).py": ONE, "lis (2).py": TWO }, "lis (2).py rival"],
  [{ "lis.py": ONE, "lis (1).py": TWO }, "lis.py rival"],
  [{ "lis.py": ONE, "copy/lis.py": ONE }, "lis.py"],
  [{ "lis.py": ONE, "old/lis.py": TWO }, "lis.py rival"],
  [{ "src/main/lis.py": ONE, "backup/lis.py": TWO }, "src/main/lis.py rival"],
  [{ "src/lis.py": ONE, "all.zip": zipOf({ "lis.py": TWO }) }, "src/lis.py rival"],
  [{ "lis.py": "# to do", "mine.py": ONE }, "lis.py guess"],
  [{ "lis.py.txt": ONE }, "lis.py.txt"],
  [{ "lis.py (1).txt": ONE }, "lis.py (1).txt"],
  [{ "problem1.py": ONE, "main.py": "from problem1 import longest", "test_it.py": TWO }, "problem1.py"],
  [{ "作业.py": ONE }, "作业.py"],
  [{ "hw.py": "def longest(n)\n  return 1" }, "hw.py"],
  [{ "a.zip": zipOf({ "b.zip": zipOf({ "hw\\lis.py": ONE, "../lis.py": TWO }) }) }, "a.zip/b.zip/hw/lis.py"],
  [{ "answer.py": def("solve") }, "answer.py guess"],
  [{ "a/lis.py": ONE, "b/lis.py": TWO }, "missing open"],
  [{ "lis.py": ONE, "lis.js": "const longest = (n) => n;" }, "missing open"],
  [{ "lis.txt": ONE }, "missing open"],
  [{ "work.rar": "" }, "missing open"],
  [{ "work.zip": "not a zip" }, "missing open"],
  [{ "essay.pdf": "" }, "missing open"],
  [{}, "missing"],
])("finds the file in layout %#", async (files, expected) => {
  expect((await find(files)).map(brief)).toEqual([expected]);
});

test.each([
  [{ "hw.py": ONE + OTHER }, ["hw.py", "hw.py"]],
  [{ "lis.py": ONE + OTHER, "q2.py": def("twoSum", "1") }, ["lis.py", "q2.py"]],
  [{ "q1.py": def("solve"), "q2.py": def("solve") }, ["q1.py guess", "q2.py guess"]],
  [{ "lis.py": `import tools\n${ONE}`, "tools.py": def("help"), "report.pdf": "" }, ["lis.py", "missing"]],
  [{ "lis.py": ONE, "other.py": def("solve") }, ["lis.py", "missing open"]],
])("finds the files of two problems in layout %#", async (files, expected) => {
  expect((await find(files, [LIS, SUM])).map(brief)).toEqual(expected);
});

test.each([
  [{ "SUM (1).PY": ONE, "sum_test.py": TWO, "sum.class": "" }, "sum*", "SUM (1).PY"],
  [{ "a/main.py": ONE, "b/main.py": TWO }, "b/main.*", "b/main.py rival"],
  [{ "main.py": ONE }, "main", "main.py"],
])("among %j, with `file: %s`", async (files, glob, expected) => {
  expect((await find(files, [problem("lis", "longest", glob)])).map(brief)).toEqual([expected]);
});

test("in Canvas the last upload wins, a helper's too, and a number that is part of a name marks no copy", async () => {
  const files = { "lis.py": ONE, "tools.py": "old", "lis-1.py": `import tools\n${TWO}`, "tools-1.py": "new" };
  expect(await findInCanvas(files)).toMatchObject([
    { path: "lis-1.py", doubt: undefined, helpers: [{ name: "tools.py", text: "new" }] },
  ]);
  const parts = [problem("part", "solve"), problem("part-2", "solve")];
  const handed = { "part.py": def("solve"), "part-2.py": def("solve", "1"), "part-2-1.py": def("solve", "2") };
  expect((await findInCanvas(handed, parts)).map(brief)).toEqual(["part.py", "part-2-1.py"]);
  const zips = { "hw.zip": zipOf({ "lis.py": ONE }), "hw-1.zip": zipOf({ "hw/lis.py": TWO }) };
  expect((await findInCanvas(zips)).map(brief)).toEqual(["hw-1.zip/hw/lis.py"]);
});

test("a notebook gives its code cells", async () => {
  const cells = [
    { cell_type: "markdown", source: ["Hello"] },
    { cell_type: "code", source: ["%time\n", ONE] },
  ];
  const [work] = await find({ "lis.ipynb": JSON.stringify({ cells }) });
  expect(work).toMatchObject({ extension: ".py", text: `# %time\n${ONE}\n` });
});

test("the teacher's word settles it", async () => {
  const files = { "a/lis.py": ONE, "b/lis.py": TWO, "lis.txt": ONE };
  const decide = async (path, language) => brief((await find(files, [LIS], { files: { lis: path }, language }))[0]);
  expect(await decide("b/lis.py")).toBe("b/lis.py");
  expect(await decide("lis.txt", "python")).toBe("lis.txt");
  expect(await decide("none")).toBe("missing");
  for (const unusable of ["lis.txt", "c/lis.py"]) expect(await decide(unusable)).toBe("missing open");
});

test("the teacher's word on one problem leaves the other open", async () => {
  const files = { "a.py": ONE, "b.py": TWO, "sum.pdf": "%PDF" };
  const found = await find(files, [LIS, SUM], { files: { lis: "b.py" } });
  expect(found.map(brief)).toEqual(["b.py", "missing open"]);
});

test("zips are bounded, and nothing is read through a link", async () => {
  const nest = (depth) => (depth === 0 ? { "lis.py": ONE } : { "in.zip": zipOf(nest(depth - 1)) });
  expect((await find(nest(4)))[0].message).toContain("nest more than 3 deep");
  expect((await find({ "a.zip": zipOf({ "lis.py": " ".repeat(2 ** 21) }) }))[0].message).toContain("too large");
  const link = [Buffer.from("../ada/lis.py"), { os: 3, attrs: 0o120777 * 2 ** 16 }];
  expect((await find({ "a.zip": zipSync({ "lis.py": link }) }))[0].message).toContain("symbolic link");

  const top = folderWith({ "ada/lis.py": `import tools\n${ONE}`, "tools.py": "secret" });
  symlinkSync(join(top, "tools.py"), join(top, "ada/tools.py"));
  symlinkSync(join(top, "ada"), join(top, "ben"));
  const workOf = async (name) =>
    (await findWork(await listSubmission([{ entry: diskEntry(join(top, name)), path: "" }]), soughtIn([LIS])))[0];
  expect((await workOf("ada")).helpers).toEqual([]);
  expect((await workOf("ben")).verdict).toBe("judge-error");
});
