import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { judge } from "../../harness/engine/judge/judge.ts";
import { openSession } from "../../harness/engine/judge/session.ts";
import { readSolution } from "../../harness/engine/judge/solution.ts";
import { harnessPath } from "../../harness/problem/model/package.ts";
import { LANGUAGES } from "../../harness/runtime/languages/registry.ts";
import { findToolchain } from "../../harness/runtime/languages/toolchain.ts";
import { chooseIsolation } from "../../harness/runtime/process/isolation.ts";
import { findExecutables } from "../../harness/runtime/process/tools.ts";
import { loadProblem } from "../../harness/runtime/workspace/problems.ts";

export const KATA = harnessPath("bin", "kata.js");

const cleanUps = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

/** A temporary folder that holds these files, by relative path. */
export function folderWith(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "kata-test-")));
  cleanUps.push(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

/** Starts a command. `done` gives its status and output, and `json` parses that output. */
export function start([command, ...argv], { cwd = folderWith(), env = {}, ...options } = {}) {
  const child = spawn(command, argv, {
    cwd,
    env: { ...process.env, FORCE_COLOR: "0", ...env },
    stdio: ["ignore", "pipe", "pipe"],
    ...options,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name]?.setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const done = new Promise((resolve, reject) => {
    child
      .on("error", reject)
      .on("close", (status, signal) => resolve({ status, signal, ...output, json: () => JSON.parse(output.stdout) }));
  });
  return { child, output, done };
}

export function startKata(argv, options) {
  return start([process.execPath, KATA, ...argv], options);
}

/** Runs the real `kata` command to its end. */
export function kata(argv, options) {
  return startKata(argv, options).done;
}

/**
 * Opens a problem in this process, which is much quicker than a command for each solution. `files` make its workspace.
 * The function returned writes a solution and judges it.
 */
export async function judgeFor(id, files = {}, { isolation = "auto", ...settings } = {}) {
  const workspace = { root: folderWith(files) };
  const problem = await loadProblem(workspace, id);
  const session = await openSession(workspace, problem, {
    seed: "kata",
    // It would double the cost of every C++ test. sanitizer.test.ts turns it on.
    sanitize: false,
    isolation: await chooseIsolation(isolation, [workspace.root]),
    ...settings,
  });
  cleanUps.push(() => session.close());
  const judgeSource = async (name, source, { mode, beside = {}, ...options } = {}) =>
    judge(session, await readSolution(problem, join(folderWith({ ...beside, [name]: source }), name), mode), options);
  return Object.assign(judgeSource, { session, workspace });
}

/** For `skipIf`. With KATA_SKIP_NOTHING set, as in CI, what would be skipped is an error. */
export function lacking(what, isPresent) {
  if (!isPresent && process.env.KATA_SKIP_NOTHING) throw new Error(`${what} is needed, and KATA_SKIP_NOTHING is set`);
  return !isPresent;
}

export function lacksProgram(name) {
  return lacking(name, findExecutables(name).length > 0);
}

/** Under `user` isolation, a toolchain that only root can run is lacking too. */
export async function lacksLanguage(id, isolation = "auto") {
  const language = LANGUAGES.find((known) => known.id === id);
  return lacking(
    `a ${id} toolchain for ${isolation} isolation`,
    (await findToolchain(language, await chooseIsolation(isolation))).toolchain !== undefined,
  );
}

/** Waits for a condition, so that no test depends on how long something takes. */
export async function until(condition, what = "the condition") {
  for (const deadline = Date.now() + 90_000; !(await condition()); ) {
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}
