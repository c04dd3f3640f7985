import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import {
  assignment,
  courseWith,
  GRADE_CLASS,
  gradeClass,
  HALF_RIGHT,
  marksIn,
  PROBLEM,
  RIGHT,
  WRONG,
} from "./support/course.ts";
import { folderWith, KATA, kata, lacksProgram, start, startKata, until } from "./support/kata.ts";

/** These tests are of the queue, and so run wherever Redis does. */
const TRUSTING = ["--isolation", "process"];

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

function stoppedAfterTest(started, onFinished) {
  onFinished(async () => {
    started.child.kill("SIGKILL");
    await started.done;
  });
  return started;
}

async function startRedis(onFinished) {
  const port = await freePort();
  const flags = ["--bind", "127.0.0.1", "--port", String(port), "--save", "", "--requirepass", "sesame"];
  const server = stoppedAfterTest(start(["redis-server", ...flags]), onFinished);
  await until(() => server.output.stdout.includes("Ready to accept"), "Redis");
  return `redis://:sesame@127.0.0.1:${port}`;
}

/** In a folder and with a cache of its own, as on another machine. */
async function startWorker(url, onFinished, command = KATA) {
  const argv = [process.execPath, command, "worker", "--queue", url, "--jobs", "1", ...TRUSTING];
  const worker = stoppedAfterTest(start(argv, { env: { KATA_CACHE_DIR: folderWith() } }), onFinished);
  await until(() => worker.output.stderr.includes("waiting for work"), "a worker");
  return worker;
}

describe.skipIf(lacksProgram("redis-server")).concurrent("a queue", () => {
  test("gives the marks of a local run, though one of two workers is killed midway", async ({ onTestFinished }) => {
    const signals = folderWith();
    // It holds its worker until the test has killed that one, so the kill is sure to find a job under way.
    const holder = `const fs = require("fs"), at = (name) => ${JSON.stringify(`${signals}/`)} + name;
      if (!fs.existsSync(at("held"))) { fs.writeFileSync(at("held"), ""); for (;;); }
      ${RIGHT}`;
    const cwd = courseWith(
      {
        "ada/twice.js": holder,
        "ben/twice.js": HALF_RIGHT,
        "cy/twice.ts": WRONG,
        "di/twice.js": HALF_RIGHT,
        "ed/x": "",
      },
      {
        "week.yaml": assignment("reveal: all"),
        "problems/twice.yaml": `${PROBLEM["problems/twice.yaml"]}reference: sum.js\n`,
        "problems/twice.ts": "import { word } from './_words.ts'; export const draw = ({ n }) => word + n;",
        "problems/_words.ts": "export const word = 'drawn ';",
        "solutions/twice/sum.js": "const { add } = require('./_add.js'); const twice = (n) => add(n, n);",
        "solutions/twice/_add.js": "exports.add = (a, b) => a + b;",
      },
    );
    const url = await startRedis(onTestFinished);
    const doomed = await startWorker(url, onTestFinished);
    const flags = [...TRUSTING, "--time-limit", "60s"];
    const grader = stoppedAfterTest(startKata([...GRADE_CLASS, ...flags, "--queue", url], { cwd }), onTestFinished);
    await until(() => existsSync(join(signals, "held")), "the first job");
    doomed.child.kill("SIGKILL");
    const survivor = await startWorker(url, onTestFinished);

    const queued = await grader.done;
    expect(queued.stderr).toContain("3 files judged, 1 unchanged or identical");
    expect(queued.status).toBe(0);
    expect(survivor.output.stderr.match(/^twice: /gm)).toHaveLength(3);
    expect(marksIn(queued)).toMatchObject({ ada: [60, "accepted"], ben: [20, "wrong-answer"], ed: [0, "missing"] });
    expect(readFileSync(join(cwd, "week-results/feedback/cy.md"), "utf8")).toContain("drawn ");
    const local = await gradeClass(cwd, [...flags, "--out", "local"]);
    expect(readFileSync(join(cwd, "week-results/gradebook.csv"), "utf8")).toBe(
      readFileSync(join(cwd, "local/gradebook.csv"), "utf8"),
    );
    const groups = (run) => run.json().bugs.map(({ submissions }) => submissions);
    expect([groups(queued), groups(local)]).toEqual(Array(2).fill([["ben", "di"], ["cy"]]));
    const caseNames = (run) => run.json().submissions[0].results[0].cases.map(({ name }) => name);
    expect(caseNames(queued)).toEqual(caseNames(local));

    const demanding = await kata(["grade", "week.yaml", "class/ben", "--queue", url], { cwd });
    expect(demanding.stdout).toContain("a worker has only `process` isolation");
    expect(demanding.status).toBe(3);
  });

  test("is refused by a worker of another version, and a wrong password is named", async ({ onTestFinished }) => {
    const other = folderWith();
    cpSync(join(PACKAGE_ROOT, "harness"), join(other, "harness"), { recursive: true });
    symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(other, "node_modules"));
    writeFileSync(join(other, "package.json"), '{ "type": "module", "version": "99.0.0" }');
    const url = await startRedis(onTestFinished);
    const worker = await startWorker(url, onTestFinished, join(other, "harness/bin/kata.js"));
    const cwd = courseWith({ "ada/twice.js": RIGHT });
    const run = await gradeClass(cwd, [...TRUSTING, "--queue", url]);
    expect(run.stderr).toContain("have kata version 99.0.0");
    expect(run.status).toBe(2);
    await until(() => worker.output.stderr.includes("refusing the jobs of kata"), "the worker's refusal");
    expect(worker.output.stderr).not.toContain("twice:");

    const locked = await gradeClass(cwd, ["--queue", url.replace("sesame", "barley")]);
    expect(locked.stderr).toMatch(/cannot reach Redis.*WRONGPASS/);
    expect(locked.stderr).not.toContain("barley");
  });
});

test("an unreachable Redis is a clear error", async () => {
  const cwd = courseWith({ "ada/twice.js": RIGHT });
  const queue = ["--queue", `redis://127.0.0.1:${await freePort()}`];
  for (const run of await Promise.all([gradeClass(cwd, queue), kata(["worker", ...queue, ...TRUSTING])])) {
    expect(run.stderr).toMatch(/cannot reach Redis at redis:\/\/127.0.0.1:\d+: connect ECONNREFUSED/);
    expect(run.status).toBe(2);
  }
});

test("a local run never loads the queue's packages", async () => {
  const listing = "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')));";
  const cwd = courseWith({ "ada/twice.js": RIGHT }, { "list.cjs": listing });
  const run = await gradeClass(cwd, TRUSTING, { NODE_OPTIONS: "--require ./list.cjs" });
  expect(run.stderr).toContain("picomatch");
  expect(run.stderr).not.toMatch(/bullmq|ioredis/);
});
