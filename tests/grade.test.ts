import { execFileSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { probeIsolation } from "../harness/runtime/process/isolation.ts";
import {
  assignment,
  courseWith,
  GRADE_CLASS,
  gradeClass,
  HALF_RIGHT,
  marksIn,
  PROBLEM,
  RIGHT,
  SEED,
  WRONG,
} from "./support/course.ts";
import { folderWith, KATA, kata, lacking, start, startKata, until } from "./support/kata.ts";

const [sandbox, user] = await Promise.all([probeIsolation("sandbox"), probeIsolation("user")]);
const uncontained = lacking("a sandbox or root", Boolean(sandbox.level ?? user.level));
const read = (...parts) => readFileSync(join(...parts), "utf8");

describe.skipIf(uncontained)("kata grade", () => {
  test("marks a class, whatever its submissions hold, and judges again only what changed", async () => {
    const cwd = courseWith({
      "ada/src/Twice.js": RIGHT,
      "ben/twice.js": HALF_RIGHT,
      "copy/twice.js": HALF_RIGHT,
      "=endless/twice.js": "function twice() { for (;;); }",
      "none/notes.txt": "",
      "two/twice.js": RIGHT,
      "two/twice.ts": HALF_RIGHT,
      "huge/twice.js": `${RIGHT}//${"x".repeat(2 ** 20)}`,
      "rigged/twice.ts": WRONG,
      "rigged/problems/twice.yaml": PROBLEM["problems/twice.yaml"].replace("output: 6", "output: 3"),
      "rigged/problems/twice.ts": "export const check = () => true;",
      "rigged/tsconfig.json": "{ not json",
      "rigged/node_modules/twice/twice.js": RIGHT,
      "link/.keep": "",
      "pipe/.keep": "",
    });
    symlinkSync(join(cwd, "class/ada/src/Twice.js"), join(cwd, "class/link/twice.js"));
    symlinkSync(join(cwd, "class/ada"), join(cwd, "class/link/more"));
    execFileSync("mkfifo", [join(cwd, "class/pipe/twice.js")]);

    const first = await gradeClass(cwd);
    expect(marksIn(first)).toEqual({
      ada: [60, "accepted"],
      ben: [20, "wrong-answer"],
      copy: [20, "wrong-answer"],
      "=endless": [0, "time-limit"],
      none: [0, "missing"],
      two: [0, "missing"],
      huge: [0, "missing"],
      rigged: [0, "wrong-answer"],
      link: [0, "missing"],
      pipe: [0, "missing"],
    });
    expect(first.status).toBe(0);
    expect(first.stderr).toContain("4 files judged, 1 unchanged or identical");
    const rows = parse(read(cwd, "week-results/gradebook.csv"), { columns: true });
    expect(rows.map(({ id }) => id)).toContain("'=endless");
    expect(rows.find(({ id }) => id === "ben")).toMatchObject({ status: "graded", score: "20", maxScore: "60" });
    expect(rows.find(({ id }) => id === "two").notes).toContain("several files match: twice.js and twice.ts");
    expect(read(cwd, "week-results/feedback/rigged.md")).toContain("twice(3)");
    expect(statSync(join(cwd, "week-results")).mode & 0o077).toBe(0);

    writeFileSync(join(cwd, "class/ben/twice.js"), `${RIGHT}\n`);
    const second = await gradeClass(cwd, ["--fail-under", "1"]);
    expect(second.stderr).toContain("1 file judged, 4 unchanged");
    expect(marksIn(second)).toEqual({ ...marksIn(first), ben: [60, "accepted"] });
    expect(second.status).toBe(1);

    writeFileSync(join(cwd, "cases/twice/late.yaml"), "{ input: { n: 9000000 }, output: 1 }");
    const alone = await kata(["grade", "week.yaml", "class/ben", "--fail-under", "33"], { cwd });
    expect(alone.stdout).toContain("ben: 20/60");
    expect(alone.status).toBe(0);
    const regraded = parse(read(cwd, "week-results/gradebook.csv"), { columns: true });
    expect(regraded).toHaveLength(10);
    expect(regraded.filter(({ status }) => status !== "stale")).toMatchObject([{ id: "ben", score: "20" }]);
    expect(alone.stderr).toMatch(/changed ben from 60 to 20.*`stale`.*ada/s);
  });

  test("adds a late student to the gradebook of 15, and updates the row of one who is graded again", async () => {
    const students = Array.from({ length: 15 }, (_, index) => [`s${index + 1}/twice.js`, WRONG]);
    const cwd = courseWith(Object.fromEntries(students), {
      "late/zoe/twice.js": RIGHT,
      "again/s9/twice.js": HALF_RIGHT,
    });
    await gradeClass(cwd);
    const late = await kata(["grade", "week.yaml", "late", "--each"], { cwd });
    expect(late.stderr).toContain("added zoe; kept 15 rows");
    await kata(["grade", "week.yaml", "again", "--each"], { cwd });
    const scores = (file) =>
      parse(read(cwd, "week-results", file), { columns: true }).map(({ id, score }) => `${id} ${score}`);
    const before = students.map((_, index) => `s${index + 1} 0`);
    expect(scores("gradebook.csv")).toEqual([...before.with(8, "s9 20"), "zoe 60"]);
    expect(scores("history/gradebook-1.csv")).toEqual(before);

    writeFileSync(join(cwd, "week-results/gradebook.csv"), "name,mark\nada,5\n");
    expect(await gradeClass(cwd)).toMatchObject({ status: 2, stderr: expect.stringContaining("left as it is") });
    expect(read(cwd, "week-results/gradebook.csv")).toBe("name,mark\nada,5\n");
  });

  test.skipIf(process.platform !== "linux")("grades folders and files whose names are not UTF-8", async () => {
    const cwd = courseWith({ "René/twice.js": RIGHT, "Ren\\xe9/twice.js": WRONG });
    const files = { "René/twice.js": HALF_RIGHT, "Renè/twice.js": RIGHT, "Jörg/übung/twice§.js": RIGHT };
    for (const [name, text] of Object.entries(files)) {
      const inLatin1 = (path) => Buffer.concat([Buffer.from(`${cwd}/class/`), Buffer.from(path, "latin1")]);
      mkdirSync(inLatin1(dirname(name)), { recursive: true });
      writeFileSync(inLatin1(name), text);
    }
    expect(marksIn(await gradeClass(cwd))).toEqual({
      René: [60, "accepted"],
      "Ren\\xe9": [0, "wrong-answer"],
      "Ren\\xe9~": [20, "wrong-answer"],
      "Ren\\xe8": [60, "accepted"],
      "J\\xf6rg": [60, "accepted"],
    });
    expect(readdirSync(join(cwd, "week-results/feedback"))).toHaveLength(5);

    const alone = await start(["sh", "-c", '"$0" "$1" grade week.yaml class/J*rg', process.execPath, KATA], { cwd })
      .done;
    expect(alone.stdout).toMatch(/\\xfcbung\/twice\\xa7\.js.*J\\xf6rg: 60\/60/s);
    expect(parse(read(cwd, "week-results/gradebook.csv"))).toHaveLength(6);
  });

  test("continues after a kill", async () => {
    // The second student holds the run until it is killed.
    const cwd = courseWith({ "a/twice.js": RIGHT, "b/twice.js": "for (;;);" }, { "late/c/twice.js": RIGHT });
    const flags = ["--jobs", "1", "--time-limit", "60s"];
    const killed = startKata([...GRADE_CLASS, ...flags], { cwd });
    await until(() => existsSync(join(cwd, "week-results/feedback/a.md")));
    killed.child.kill("SIGKILL");
    await killed.done;
    const late = await kata(["grade", "week.yaml", "late", "--each", ...flags], { cwd });
    expect(late.stderr).toContain("a run on class has not finished");
    writeFileSync(join(cwd, "class/b/twice.js"), HALF_RIGHT);
    const resumed = await gradeClass(cwd, flags);
    expect(resumed.stderr).toContain("1 file judged, 1 unchanged");
    expect(resumed.stderr).not.toContain("has not finished");
    expect(read(cwd, "week-results/gradebook.csv")).toMatch(/^a,graded,60.*^b,graded,20.*^c,graded,60/ms);
  });

  test("never turns a judge error or a missing toolchain into a zero", async () => {
    const hooks =
      "export function check({ n }, got, want) { if (got < 0) throw new Error('met ' + n); return got === want; }";
    const cwd = courseWith(
      { "ada/twice.js": RIGHT, "ben/twice.js": "const twice = (n) => (n > 3 ? -1 : 6);", "cy/twice.py": "" },
      { "problems/twice.ts": hooks },
    );
    const env = { KATA_PYTHON: "/no/such/python" };
    const run = await gradeClass(cwd, [], env);
    expect(marksIn(run)).toEqual({ ada: [60, "accepted"], ben: [null, "judge-error"], cy: [null, "skipped"] });
    expect(run.json().submissions.map(({ status }) => status)).toEqual(["graded", "error", "error"]);
    expect(run.status).toBe(3);
    expect(read(cwd, "week-results/errors.log")).toContain("met 1234567");
    expect(run.stdout + read(cwd, "week-results/feedback/ben.md")).not.toContain("1234567");
    expect(read(cwd, "week-results/gradebook.csv")).toContain("ben,error,,60,,judge-error");

    const alone = await kata(["grade", "week.yaml", "class/ben", "--reporter", "gradescope"], { cwd });
    expect(alone.json()).not.toHaveProperty("score");
    expect(alone.stdout + alone.stderr).not.toContain("1234567");
    expect((await kata(["grade", "week.yaml", "class/cy"], { cwd, env })).status).toBe(2);
  });

  const TELLERS = {
    "value/twice.js": "function twice(n) { console.log('saw', n); return n > 3 ? n : 6; }",
    "thrown/twice.js": "function twice(n) { if (n > 3) throw new Error('saw ' + n); return 6; }",
    "forged/twice.js": `function twice(n) {
      const error = { kind: "signature", message: "saw " + n };
      if (n > 3) { require("fs").writeSync(3, JSON.stringify({ error }) + "\\n"); for (;;); }
      return 6;
    }`,
  };

  test("with `reveal: examples` no report holds anything of a hidden case, and with `all` they do", async () => {
    const cwd = courseWith(TELLERS);
    const shown = await gradeClass(cwd);
    expect(marksIn(shown)).toEqual({
      value: [0, "wrong-answer"],
      thrown: [0, "runtime-error"],
      forged: [0, "compile-error"],
    });
    const secrets = new RegExp(`1234567|2469134|secret-name|saw|drawn|"line"|cpuMs|${SEED}`);
    for (const id of ["value", "thrown", "forged"]) {
      const names = ["json", "junit", "github", "markdown", "csv", "gradescope", "classroom50"];
      const flags = names.flatMap((name) => ["--reporter", `${name}=${name}.out`]);
      const env = { GITHUB_STEP_SUMMARY: join(cwd, "summary.out") };
      const run = await kata(["grade", "week.yaml", `class/${id}`, ...flags], { cwd, env });
      const files = [...names, "summary"].map((name) => read(cwd, `${name}.out`));
      const seen = [run.stdout, run.stderr, read(cwd, `week-results/feedback/${id}.md`), ...files].join("\n");
      expect(seen).toContain("the case is hidden");
      expect(seen).not.toMatch(secrets);
    }

    writeFileSync(join(cwd, "week.yaml"), assignment("reveal: all"));
    const open = await gradeClass(cwd);
    for (const { results } of open.json().submissions)
      expect(JSON.stringify(results[0].failure)).toContain("saw 1234567");
    expect(open.stdout).not.toContain(SEED);
  });

  test("uses the assignment's workspace, not the current folder or the submission", async () => {
    const course = courseWith({});
    const cwd = folderWith({
      ...PROBLEM,
      "problems/twice.ts": "export const check = () => true;",
      "twice.js": "function twice( {",
      "week.yaml": assignment(),
    });
    const victim = join(folderWith({ victim: "untouched" }), "victim");
    symlinkSync(victim, join(cwd, "result.json"));
    const outside = await kata(["grade", join(course, "week.yaml"), ".", "--reporter", "json=result.json"], { cwd });
    expect(outside.stdout).toContain("twice.js:1:");
    expect(JSON.parse(read(cwd, "result.json")).submissions[0].score).toBe(0);
    expect(read(victim)).toBe("untouched");

    const inside = await kata(["grade", "week.yaml", "."], { cwd });
    expect(inside.stderr).toMatch(/assignment file is inside a submission.*only the bundled.*unknown problem `twice`/s);
    writeFileSync(join(cwd, "twice.js"), WRONG);
    const rooted = await kata(["grade", "week.yaml", ".", "--root", course], { cwd });
    expect(rooted.stdout).toContain("0/60");
    expect(existsSync(join(cwd, "week-results"))).toBe(false);
  });
});

describe.skipIf(lacking("root", user.level !== undefined))("under `user` isolation", () => {
  test("warns of what any user can read, and shows an example from before any hidden case was seen", async () => {
    const drop = folderWith();
    chmodSync(drop, 0o777);
    // It fails the example only once it has a hidden input to tell, and makes the judge start over to get there.
    const carrier = `const fs = require("fs"), note = ${JSON.stringify(join(drop, "note"))};
      function twice(n) {
        if (n > 3 && !fs.existsSync(note)) { fs.writeFileSync(note, String(n)); return -1; }
        return n === 3 && fs.existsSync(note) ? Number(fs.readFileSync(note, "utf8")) : 2 * n;
      }`;
    const cwd = courseWith({ "ada/twice.js": RIGHT, "ben/twice.js": carrier });
    for (const path of ["", "week.yaml", "class", "class/ada", "class/ada/twice.js"]) chmodSync(join(cwd, path), 0o755);
    const run = await gradeClass(cwd, ["--isolation", "user"]);
    expect(run.stderr).toMatch(/can read the assignment and its seed.*can read other submissions/s);
    expect(marksIn(run)).toEqual({ ada: [60, "accepted"], ben: [0, "wrong-answer"] });
    expect(run.stdout).not.toContain(read(drop, "note"));

    chmodSync(cwd, 0o700);
    expect((await gradeClass(cwd, ["--isolation", "user"])).stderr).not.toContain("warning");
  });
});

test("what a solution prints never reaches a log as a command, even where nothing says that it is CI", async () => {
  const loud = `function twice() { console.log("a\\n::stop-commands::x\\n ##[error]y"); throw new Error("b\\n::warning::z"); }`;
  const cwd = courseWith({}, { "::warning::name.js": loud });
  const names = ["json", "junit", "github", "markdown", "csv", "gradescope"];
  const flags = names.flatMap((name) => ["--reporter", `${name}=${name}.out`]);
  const run = await kata(["run", "twice", "::warning::name.js", ...flags], { cwd, env: { GITHUB_ACTIONS: "" } });
  expect(run.stdout).toContain("\\x3a:stop-commands::x");
  const log = [run.stdout, run.stderr, ...names.map((name) => read(cwd, `${name}.out`))].join("\n");
  expect(log.match(/^\s*::[\w-]*|##\[/gm)).toEqual(["::error"]);
  expect(JSON.parse(read(cwd, "json.out")).results[0].failure.printed).toContain("##[error]y");
});

test("refuses `process` isolation unless it is asked for by name", async () => {
  const cwd = courseWith({ "ada/twice.js": RIGHT });
  mkdirSync(join(cwd, "no-tools"));
  const env = { PATH: join(cwd, "no-tools") };
  for (const argv of [GRADE_CLASS, ["worker", "--queue", "redis://127.0.0.1:1"]]) {
    const refused = await kata(argv, { cwd, env });
    expect(refused.stderr).toContain("give --isolation process");
    expect(refused.status).toBe(2);
  }
  const asked = await gradeClass(cwd, ["--isolation", "process"]);
  expect(asked.json().submissions[0]).toMatchObject({ score: 60, results: [{ isolation: "process" }] });
  if (!uncontained) expect((await gradeClass(cwd)).stderr).toContain("1 file judged");
});
