import { expect, onTestFinished, test } from "vitest";
import { folderWith, kata, lacksLanguage, startKata, until } from "./support/kata.ts";
import { practiceWorkspace, RIGHT, WRONG } from "./support/practice-workspace.ts";

const ONLY_EXAMPLES = {
  "problems/add.yaml": `function: add\nparams: { a: int, b: int }\nreturns: int
examples: [{ input: { a: 1, b: 2 }, output: 3 }, { input: { a: 2, b: 2 }, output: 4 }]`,
  "try.js": "const add = (a, b) => a + b;",
};

async function watchUntil(pattern, argv, cwd) {
  const env = { KATA_DATA_DIR: folderWith() };
  const { child, output } = startKata(["watch", ...argv], { cwd, env, stdio: "pipe" });
  onTestFinished(() => void child.kill());
  await until(() => pattern.test(output.stdout), String(pattern));
  return output.stdout;
}

test.each(["terminal", "json", "junit", "github", "markdown", "csv", "gradescope"])(
  "a pass on examples alone says so in the %s report",
  async (reporter) => {
    const run = await kata(["run", "add", "try.js", "--reporter", reporter], { cwd: folderWith(ONLY_EXAMPLES) });
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("only 2 examples ran") });
  },
);

test("watch says so too", async () => {
  const shown = await watchUntil(/accepted.*\n/, ["add", "try.js"], folderWith(ONLY_EXAMPLES));
  expect(shown).toContain("only 2 examples ran");
});

test("with a stored case, it is not said", async () => {
  const cwd = folderWith({ ...ONLY_EXAMPLES, "cases/add/one.yaml": "input: { a: 5, b: 5 }\noutput: 10" });
  const [result] = (await kata(["run", "add", "try.js", "--reporter", "json"], { cwd })).json().results;
  expect([result.cases.length, result.notes]).toEqual([3, undefined]);
});

test("--input with no reference shows the result as unchecked, and a crash is still a crash", async () => {
  const cwd = folderWith({ ...ONLY_EXAMPLES, "crash.js": "const add = () => null.x;" });
  const run = (file) => kata(["run", "add", file, "--input", "{a: 20, b: 22}"], { cwd });
  const [ran, crashed] = await Promise.all([run("try.js"), run("crash.js")]);
  expect(ran).toMatchObject({ status: 0, stdout: expect.stringMatching(/not checked.*add\(20, 22\)\s+returned +42/s) });
  expect(ran.stdout).not.toMatch(/accepted|expected|100/);
  expect(crashed).toMatchObject({ status: 1, stdout: expect.stringContaining("runtime error") });
});

test("--input shows people no score, and gives programs a number", async () => {
  const { kata } = practiceWorkspace({ "right.ts": RIGHT, "wrong.ts": WRONG });
  const run = (file, reporter) => kata(`run double ${file} --input {n:\t35} --reporter ${reporter}`);
  for (const reporter of ["terminal", "markdown", "github"]) {
    const [passed, failed] = await Promise.all([run("right.ts", reporter), run("wrong.ts", reporter)]);
    expect([passed.stdout, failed.stdout]).toEqual([
      expect.stringMatching(reporter === "terminal" ? /accepted.*returned +70/s : /accepted/),
      expect.stringContaining("wrong answer"),
    ]);
    expect(passed.stdout + failed.stdout).not.toMatch(/\/100|score|graded/i);
  }
  expect((await run("right.ts", "json")).json().results).toMatchObject([{ score: 100, groups: [{ score: 100 }] }]);
});

test("a time failure speaks of the inputs that ran, and not of every input of their size", async () => {
  const cwd = folderWith({
    "problems/f.yaml":
      "function: f\nparams: { a: { type: list, items: int, length: 1..1000 } }\nreturns: int\nreference: r.js",
    "solutions/f/r.js": "const f = (a) => a.length;",
    "try.js": "function f(a) { while (a.length > 100); return a.length; }",
  });
  const { stdout } = await kata(["run", "f", "try.js", "--time-limit", "200ms"], { cwd });
  expect(stdout).toMatch(/this input, of size [\d,]+, is over the limit; one input of size \d+ stayed within it/);
  expect(stdout).not.toContain("passes at");
});

test.skipIf(await lacksLanguage("python")).each([
  ["--lang python", "8 s"],
  ["--lang js", "2 s"],
  ["--lang python --time-limit 3s", "3 s"],
])("watch %s shows the limit in force", async (flags, limit) => {
  const shown = await watchUntil(/Each case has .*\n/, ["double", ...flags.split(" ")], practiceWorkspace().root);
  expect(shown).toContain(`Each case has ${limit} and`);
});
