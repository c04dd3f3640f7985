import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { practiceWorkspace, RIGHT, WRONG } from "./support/practice-workspace.ts";

test("list filters, and leaves out a broken spec with a word", async () => {
  const { kata } = practiceWorkspace({ "problems/broken.yaml": "function: [" });
  const all = await kata("list");
  expect(all.status).toBe(0);
  expect(all.stdout).toMatch(/^double +easy +new +doubling$/m);
  expect(all.stdout).toContain("queens-attack");
  expect(all.stderr).toContain("broken is left out");
  const some = await kata("list --topic Doubling --difficulty easy --status new --reporter json");
  expect(some.json().problems.map(({ id }) => id)).toEqual(["double"]);
  expect(await kata("list --topic doubeling")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("did you mean `doubling`"),
  });
});

test("show gives away only what is asked for, and counts it", async () => {
  const { kata, history } = practiceWorkspace();
  const { stdout } = await kata("show double");
  expect(stdout).toMatch(/Return twice n\..*1 ≤ n ≤ 40.*double\(2\)\n +→ 4\n +Two and two\./s);
  expect(stdout).not.toMatch(/addition|n \+ n/);
  const hinted = await kata("show double --hint 1");
  expect(hinted.stdout).toContain("Think of addition.");
  expect(hinted.stdout).not.toContain("itself");
  expect(await kata("show double --hint 3")).toMatchObject({ status: 2, stderr: expect.stringContaining("only 2") });
  expect((await kata("show double --solution")).stdout).toMatch(/needs no multiplier.*return n \+ n/s);
  expect([history("hint").length, history("solution").length]).toEqual([1, 1]);
});

test("start remembers the language and never overwrites", async () => {
  const { kata, own, root } = practiceWorkspace();
  await kata("start double --lang js");
  expect(readFileSync(own("mine.js"), "utf8")).toContain("function double(n)");
  writeFileSync(own("mine.js"), "my work");
  expect(await kata("start double")).toMatchObject({ status: 0, stdout: expect.stringContaining("already exists") });
  expect(readFileSync(own("mine.js"), "utf8")).toBe("my work");
  const [, suggested] = /Next is ([\w-]+): it is the first in teaching order/.exec((await kata("start")).stdout);
  expect(existsSync(join(root, "solutions", suggested, "mine.js"))).toBe(true);
  expect(await kata("start double --lang cobol")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--lang"),
  });
});

test("only the learner's own work on the whole suite is an attempt, and a review gets a new file", async () => {
  const { kata, own, history, historyFile } = practiceWorkspace({ "few/one.yaml": "input: { n: 1 }" });
  await kata("start double");
  await kata("run double");
  writeFileSync(own(), RIGHT);
  const others = ["--input {n:\t3}", "--case example-1", "--cases few"].map((flags) => `run double mine.ts ${flags}`);
  const runs = await Promise.all([...others, "run chess-queen index-of.ts"].map((line) => kata(line)));
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
  expect(history("attempt")).toEqual([]);

  writeFileSync(own(), WRONG);
  await kata("run double mine.ts");
  writeFileSync(own(), RIGHT);
  await kata("run double mine.ts");
  const progress = (await kata("progress --reporter json")).json();
  expect(progress.problems).toMatchObject([{ id: "double", status: "solved", attempts: 2, hints: 0 }]);
  expect(progress.topics).toContainEqual({ topic: "doubling", solved: 1, total: 1 });

  writeFileSync(historyFile, readFileSync(historyFile, "utf8").replace(/"at":"\d{4}/g, '"at":"2020'));
  expect((await kata("progress")).stdout).toContain("Due for review: double.");
  expect((await kata("start")).stdout).toMatch(/due for review.*wrote solutions.double.mine-2\.ts/s);
  expect(readFileSync(own(), "utf8")).toBe(RIGHT);
});

test("a history that cannot be written changes no verdict", async () => {
  const { kata, own } = practiceWorkspace({ "solutions/double/mine.ts": RIGHT });
  const run = await kata("run double mine.ts --reporter json", { KATA_DATA_DIR: join(own(), "data") });
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining("progress is not being saved") });
  expect(run.json().results[0].verdict).toBe("accepted");
});

test("two histories that were joined count their common lines once", async () => {
  const { kata, own, historyFile } = practiceWorkspace({ "solutions/double/mine.ts": WRONG });
  await kata("run double mine.ts");
  const copied = readFileSync(historyFile, "utf8");
  await kata("run double mine.ts");
  writeFileSync(own(), RIGHT);
  await kata("run double mine.ts");
  const alone = (await kata("progress --reporter json")).json();
  expect(alone.problems).toMatchObject([{ attempts: 3 }]);
  appendFileSync(historyFile, copied.replaceAll("\n", "\r\n"));
  expect((await kata("progress --reporter json")).json()).toEqual(alone);
});

test("a hint on a problem that was solved long ago does not start its clock", async () => {
  const { kata, historyFile } = practiceWorkspace({ "solutions/double/mine.ts": RIGHT });
  await kata("run double mine.ts");
  writeFileSync(historyFile, readFileSync(historyFile, "utf8").replace(/"at":"\d{4}/g, '"at":"2020'));
  await kata("show double --hint 1");
  await kata("show double --hint 2");
  expect((await kata("progress --reporter json")).json().problems).toMatchObject([{ hints: 2, timeMs: 0 }]);
});
