import { readdirSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, KATA, kata, lacksProgram, start } from "./support/kata.ts";
import { DOUBLE } from "./support/processes.ts";

const LARGEST = {
  "problems/largest.yaml": `function: largest
params:
  values: { type: list, length: 1..500, items: { type: int, range: -99..99 } }
returns: int
stdin: [values.length, values]
groups: { short: { points: 40, upTo: { values: 20 } }, long: { points: 60 } }
examples: [{ input: { values: [3, 9] }, output: 9 }]
reference: reference.js
`,
  "solutions/largest/reference.js": "const largest = (values) => Math.max(...values);",
};
const FROM_ZERO =
  'function largest(values) {\n  console.log("\\x1b[2Jsaw", values.length);\n  return Math.max(0, ...values);\n}\n';
/** Shrinking is given all the time it needs, so that a busy machine changes no result. */
const UNHURRIED = ["--shrink-for", "100s"];
const inWorkspace = (files) => {
  const cwd = folderWith({ ...LARGEST, ...files });
  return Object.assign(
    (...argv) => kata(argv[0] === "cases" || argv.includes("--input") ? argv : [...argv, ...UNHURRIED], { cwd }),
    { cwd },
  );
};

test("a spec can give one language a time limit of its own, which the flags still override", async () => {
  const withLimit = (language) =>
    inWorkspace({
      "problems/largest.yaml": `${LARGEST["problems/largest.yaml"]}limits: { time: 1s, timeIn: { ${language}: 3s } }\n`,
      "mine.js": LARGEST["solutions/largest/reference.js"],
    });
  const inside = withLimit("javascript");
  const timeMs = async (...flags) => {
    const { stdout } = await inside("run", "largest", "mine.js", "--case", "example-1", "--reporter", "json", ...flags);
    return JSON.parse(stdout).results[0].limits.timeMs;
  };
  expect(await timeMs("--time-scale", "2")).toBe(6000);
  expect(await timeMs("--time-limit", "5s")).toBe(5000);
  const { stdout } = await kata(["show", "largest"], { cwd: inside.cwd });
  expect(stdout).toContain("Each case has 1 s (3 s in JavaScript, 4 s in Python");

  const { status, stderr } = await withLimit("jvaa")("run", "largest", "mine.js");
  expect(status).toBe(2);
  expect(stderr).toMatch(/unknown language `jvaa`.*largest\.yaml.*java/s);
});

test("a wrong answer is shown with the call, the values, the board and how to run it again", async () => {
  const { status, stdout } = await kata(["run", "queensAttack", "mine.js", ...UNHURRIED], {
    cwd: folderWith({ "mine.js": "const queensAttack = (n, k, r, c, o) => 3 * (n - 1);" }),
  });
  expect(status).toBe(1);
  expect(stdout).toContain(
    [
      "✗ mine.js  wrong answer, shrunk from example 2",
      "",
      "  queensAttack(3, 0, 2, 2, [])      3  • • •",
      "  expected  8                       2  • Q •",
      "  returned  6                       1  • • •",
      "",
      "  again: kata run queens-attack mine.js --case last",
    ].join("\n"),
  );
});

test("the JSON report has the shrunk failure, the groups and the limits", async () => {
  const run = await inWorkspace({ "mine.js": FROM_ZERO })("run", "largest", "mine.js", "--reporter", "json");
  expect(run.json()).toMatchObject({
    format: 1,
    seed: "kata",
    results: [
      {
        problem: "largest",
        solution: "mine.js",
        language: "javascript",
        limits: { timeMs: 2000 },
        verdict: "wrong-answer",
        ok: false,
        score: 0,
        maxScore: 100,
        groups: [
          { name: "short", verdict: "wrong-answer" },
          { name: "long", verdict: "skipped" },
        ],
        failure: { shrunk: true, input: { values: [-1] }, expected: -1, actual: 0, printed: "\x1b[2Jsaw 1\n" },
      },
    ],
  });
});

test("a failure in a later group keeps the points of the earlier one, and --all goes on", async () => {
  const run = inWorkspace({
    "mine.js": "const largest = (values) => values.length > 20 ? null.x : Math.max(...values);",
  });
  const [stopped, all] = await Promise.all(
    [[], ["--all"]].map(
      async (flags) => (await run("run", "largest", "mine.js", "--reporter", "json", ...flags)).json().results[0],
    ),
  );
  expect(stopped).toMatchObject({
    verdict: "runtime-error",
    score: 40,
    failure: { line: 1, input: { values: new Array(21).fill(0) } },
  });
  const failures = ({ cases }) => cases.filter(({ verdict }) => verdict !== "accepted").length;
  expect([failures(stopped), failures(all) > 10]).toEqual([1, true]);
});

test("a failure can be replayed, saved and judged again, and an input shown", async () => {
  const run = inWorkspace({ "mine.js": FROM_ZERO });
  expect((await run("run", "largest", "mine.js", "--case", "last")).stderr).toContain(
    "no failure of this file is remembered",
  );
  const first = await run("run", "largest", "mine.js", "--save");
  expect(first.stdout).toContain("printed   \\x1b[2Jsaw 1");
  expect(first.stdout).not.toContain("\x1b");
  const [saved] = readdirSync(join(run.cwd, "cases/largest"));
  const [last, again, passing] = await Promise.all([
    run("run", "largest", "mine.js", "--case", "last"),
    run("run", "largest", "mine.js", "--reporter", "json"),
    run("run", "largest", "mine.js", "--input", "{values: [4, 7]}"),
  ]);
  expect([last.status, last.stdout]).toEqual([1, expect.stringContaining("largest([-1])")]);
  expect(`${again.json().results[0].failure.case}.yaml`).toBe(saved);
  expect([passing.status, passing.stdout]).toEqual([
    0,
    expect.stringMatching(/largest\(\[4,7\]\)\s+expected {2}7\s+returned {2}7\s+printed .*saw 2/),
  ]);
});

test("a time failure says at what size it began", async () => {
  const run = inWorkspace({
    "mine.js": "function largest(values) { while (values.length > 100); return Math.max(...values); }",
  });
  const { failure } = (await run("run", "largest", "mine.js", "--time-limit", "200ms", "--reporter", "json")).json()
    .results[0];
  expect([failure.passedSize > 25 && failure.passedSize <= 100, failure.size > 100 && failure.size <= 400]).toEqual([
    true,
    true,
  ]);
});

test("stress finds what the suite does not, and passes right code", async () => {
  const run = inWorkspace({
    "rare.js": "const largest = (v) => v.length === 13 && v[12] === 2 && v[0] === 1 ? 99 : Math.max(...v);",
  });
  const found = await run("stress", "largest", "rare.js", "--for", "80s", "--seed", "1", "--reporter", "json");
  expect([found.status, found.json().results[0].failure.input.values]).toEqual([1, [1, ...new Array(11).fill(0), 2]]);
  const right = await run("stress", "largest", "reference.js", "--for", "1s");
  expect([right.status, right.stdout]).toEqual([0, expect.stringMatching(/passed [\d,]+ cases? in/)]);
});

test.each(["json", "text"])("cases written as %s are the suite", async (format) => {
  const run = inWorkspace({});
  const listed = (await run("cases", "largest", "--reporter", "json")).json().cases;
  await run("cases", "largest", "--write", "out", "--as", format);
  const [result] = (await run("run", "largest", "--cases", "out", "--reporter", "json")).json().results;
  expect([result.verdict, result.cases.length]).toEqual(["accepted", listed.length]);
});

test("files are read as people save them", async () => {
  const windows = (text) => `\ufeff${text.replaceAll("\n", " \r\n")}`.trimEnd();
  const cwd = folderWith({
    "problems/Largest.yml": Buffer.from(windows(LARGEST["problems/largest.yaml"]), "utf16le"),
    "solutions/largest/reference.js": windows(LARGEST["solutions/largest/reference.js"]),
    "cases/largest/a.in": windows("\n2\n5 6\n\n"),
    "cases/largest/a.ans": Buffer.from(windows("6\n"), "utf16le").swap16(),
    "cases/largest/b.json": windows('{\n"input": {"values": [1]}\n}'),
  });
  const [result] = (await kata(["run", "--reporter", "json"], { cwd })).json().results;
  expect([result.verdict, ...result.cases.slice(0, 3).map(({ name }) => name)]).toEqual([
    "accepted",
    "example-1",
    "a",
    "b",
  ]);
});

test("`expect` is about the author's file, not another of the same name", async () => {
  const cwd = folderWith({ "solutions/chess-queen/rows-first.ts": "const chessQueen = () => [];" });
  expect((await kata(["run"], { cwd })).status).toBe(1);
  expect((await kata(["run", "chess-queen", "rows-first.ts"])).status).toBe(0);
});

describe.concurrent("bad input gets one message and its exit status", () => {
  const hooks = (text) => ({ "problems/largest.ts": text });
  const spec = (from, to) => ({ "problems/largest.yaml": LARGEST["problems/largest.yaml"].replace(from, to) });
  test.for([
    // First, so that the others run while its limit passes. It waits, since the limit is on the clock.
    [
      hooks("export const families = { stuck() { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0); } };"),
      ["run"],
      3,
      "the family `stuck` of largest did not finish",
    ],
    [{}, ["run", "largets"], 2, "did you mean `largest`?"],
    [{}, ["run", "largest", "absent.js"], 2, "there is no file absent.js"],
    [{ "a.rb": "" }, ["run", "largest", "a.rb"], 2, "no language that kata knows"],
    [{}, ["run", "chess-queen"], 2, "nothing to judge"],
    [{}, ["run", "--time-limit", "2"], 2, "with its unit"],
    [{}, ["run", "largest", "--input", "{values: [100]}"], 2, "values[0] = 100 breaks `range: -99..99`"],
    [spec("int\n", "[int\n"), ["run"], 2, "problems/largest.yaml:5:1"],
    [spec("output: 9", "output: 3"), ["run"], 2, "example-1 has the output 3, but the reference reference.js gives 9"],
    [{ "cases/largest/big.yaml": "input:\n  values: []" }, ["run"], 2, "big is outside the constraints"],
    [{ "cases/largest/a.in": "3\n1 2\n" }, ["run"], 2, "ends too soon"],
    [{ "cases/largest/a.json": '{"input": {"values": [1]}, "output": 2}' }, ["run"], 2, "one of the two is wrong"],
    [
      { "solutions/largest/reference.js": "\nconst largest = (v) => v[1].valueOf() && 9;" },
      ["run"],
      3,
      "solutions/largest/reference.js:2",
    ],
    [hooks("export const valid = () => {\n  throw new Error('oops');\n};"), ["run"], 3, "problems/largest.ts:2"],

    [
      hooks("export const families = { loose: () => ({ values: [Math.random()] }) };"),
      ["run"],
      3,
      "differ from run to run",
    ],
    [hooks("export const check = () => {};"), ["run"], 3, "the `check` hook of largest returned undefined"],
  ])("%#: $3", async ([files, argv, status, message], { expect }) => {
    const run = await inWorkspace(files)(...argv);
    expect([run.status, run.stdout, run.stderr.replaceAll(sep, "/")]).toEqual([
      status,
      "",
      expect.stringContaining(message),
    ]);
    expect(run.stderr.match(/^error/gm)).toHaveLength(1);
    expect(run.stderr).not.toMatch(/^\s+at /m);
  });
});

test.skipIf(lacksProgram("script") || process.platform !== "linux")(
  "a terminal gets a progress bar, and colour unless NO_COLOR is set",
  async () => {
    const cwd = folderWith(DOUBLE);
    writeFileSync(join(cwd, "go.sh"), 'exec "$NODE" "$KATA" run');
    const inTerminal = async (env) =>
      (
        await start(["script", "-qec", "sh go.sh", "/dev/null"], {
          cwd,
          env: { NODE: process.execPath, KATA, TERM: "xterm", FORCE_COLOR: "", ...env },
        }).done
      ).stdout;
    const [coloured, plain] = await Promise.all([inTerminal({ NO_COLOR: "" }), inTerminal({ NO_COLOR: "1" })]);
    expect(coloured).toContain("\x1b[32maccepted");
    expect(plain).toMatch(/[█░]{24} double/);
    expect(plain).not.toContain("\x1b[32m");
  },
);

test("kata also runs from its source, through tsx", async () => {
  const { status, stdout } = await kata(["run"], { cwd: folderWith(DOUBLE), env: { KATA_FROM_SOURCE: "1" } });
  expect([status, stdout]).toEqual([0, expect.stringContaining("1 accepted")]);
});
