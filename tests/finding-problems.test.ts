import { expect, test } from "vitest";
import { findProblem } from "../harness/runtime/workspace/problems.ts";
import { folderWith, kata } from "./support/kata.ts";
import { practiceWorkspace, RIGHT } from "./support/practice-workspace.ts";

const spec = (keys) =>
  `${keys}\nparams: { n: { type: int, range: 1..9 } }\nreturns: int\nexamples: [{ input: { n: 2 }, output: 6 }]\n`;
const TRIPLE = spec("title: Three Times Over\naliases: [thrice, 9003, 875, chess-queen, shared]\nfunction: tripleOf");
const FILES = { "problems/triple.yaml": TRIPLE, "problems/other.yaml": spec("aliases: [shared]\nfunction: other") };

test("an id wins over an alias, and the workspace's alias over a bundled one", () => {
  const workspace = { root: folderWith({ ...FILES, "problems/broken.yaml": "function: [" }) };
  const names = ["Thrice", "9003", "three times over", "875", "chess-queen"];
  expect(names.map((name) => findProblem(workspace, name).id)).toEqual([...Array(4).fill("triple"), "chess-queen"]);
  expect(findProblem({ root: folderWith() }, "875").id).toBe("koko-eating-bananas");
  expect(() => findProblem(workspace, "shared")).toThrow("could mean other or triple");
  for (const name of ["thirce", "three tims over", "times three"])
    expect(() => findProblem(workspace, name), name).toThrow("did you mean `triple`?");
  for (const name of ["9004", "?", "zzzzzz"]) expect(() => findProblem(workspace, name), name).toThrow("`kata list`");
});

test("an assignment takes an alias, and finds a file that is named after it", async () => {
  const cwd = folderWith({
    ...FILES,
    "week.yaml": "seed: s\nproblems: { thrice: { points: 7 } }",
    "ada/thrice.js": "const tripleOf = (n) => 3 * n;",
  });
  const graded = await kata(["grade", "week.yaml", "ada"], { cwd });
  expect([graded.status, graded.stdout]).toEqual([0, expect.stringMatching(/7 ?\/ ?7/)]);
});

test("a failing file that defines another problem's function is pointed there, unless that is a helper", async () => {
  const { kata } = practiceWorkspace({
    ...FILES,
    "mixed-up.js": "const tripleOf = (n) => 3 * n;",
    "helped.js": "const tripleOf = (n) => 3 * n; const twice = (n) => tripleOf(n);",
  });
  const [mixedUp, helped] = await Promise.all([kata("run double mixed-up.js"), kata("run double helped.js")]);
  expect([mixedUp.status, helped.status]).toEqual([1, 1]);
  expect(mixedUp.stdout).toContain("did you mean the problem `triple`?");
  expect(helped.stdout).not.toContain("did you mean");
});

test("a study list keeps its order, counts by topic, and warns of what is not there", async () => {
  const { kata } = practiceWorkspace({
    ...FILES,
    "solutions/double/mine.ts": RIGHT,
    "problems/lists/course.yaml": `\ufeffformat: 1\r
topics:\r
  - { name: Week 1, problems: [9003, double, unwritten] }\r
  - { name: Week 2, problems: [other, thrice] }\r
`,
    "problems/lists/later.yaml": "format: 2\ntopics: []",
  });
  await kata("run double mine.ts");
  const listed = await kata("list --list course");
  expect(listed).toMatchObject({ status: 0, stderr: expect.stringContaining("unwritten") });
  expect(listed.stdout).toMatch(/Week 1 {2}1\/2.*triple.*double.*Week 2 {2}0\/1.*other.*solved 1 of 3.*start triple/s);
  expect((await kata("list --list course --topic week2 --reporter json")).json()).toMatchObject({
    list: { solved: 1, total: 3, missing: ["unwritten"], topics: [{ problems: ["triple", "double"] }, { total: 1 }] },
    problems: [{ id: "other" }],
  });
  expect(await kata("list --list cours")).toMatchObject({ status: 2, stderr: expect.stringContaining("`course`") });
  expect(await kata("list --list later")).toMatchObject({ status: 2, stderr: expect.stringContaining("later.yaml:1") });
});
