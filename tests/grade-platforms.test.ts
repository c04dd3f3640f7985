import { chmodSync, cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { probeIsolation } from "../harness/runtime/process/isolation.ts";
import { openToEveryone } from "../harness/runtime/process/tools.ts";
import { PROBLEM, RIGHT, WRONG } from "./support/course.ts";
import { folderWith, kata, lacking, lacksProgram, start } from "./support/kata.ts";

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const [sandbox, user] = await Promise.all([probeIsolation("sandbox"), probeIsolation("user")]);

// setup.sh would install whatever is lacking, which a test must not.
const lacksGradescope =
  lacking("root, and a Node that any user can run", user.level !== undefined && openToEveryone(process.execPath)) ||
  lacksProgram("python3") ||
  lacksProgram("unzip");

describe.skipIf(lacksGradescope)("the Gradescope scripts", () => {
  test("grade as root in Gradescope's layout, where namespaces are forbidden", async () => {
    const root = folderWith({
      ...under("course", { ...PROBLEM, "week.yaml": "problems: { twice: { points: 60 } }" }),
      "results/.keep": "",
      "bin/bwrap": "#!/bin/sh\necho 'No permissions to create new namespace' >&2\nexit 1\n",
    });
    const packed = await kata(["ci", "gradescope", "course/week.yaml"], { cwd: root });
    expect(packed.stdout).toContain("the zip has one that was drawn");
    await start(["unzip", "-q", "autograder.zip", "-d", "source"], { cwd: root }).done;
    // It is right on the large group only if it can read the answers.
    const answers = JSON.stringify(join(root, "source/cases/twice/secret-name.yaml"));
    const prying = `let twice = (n) => (n > 5000000 ? 0 : 2 * n);
      try { require("fs").readFileSync(${answers}); twice = (n) => 2 * n; } catch {}`;
    cpSync(folderWith({ "twice.js": prying }), join(root, "submission"), { recursive: true });
    for (const path of ["", "source", "bin/bwrap"]) chmodSync(join(root, path), 0o755);
    symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(root, "source/kata/node_modules"));
    const env = { AUTOGRADER_ROOT: root, PATH: join(root, "bin") + delimiter + process.env.PATH };
    const run = (script) => start([join(root, "source", script)], { cwd: root, env }).done;
    const results = () => JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));

    const packedAssignment = readFileSync(join(root, "source/assignment.yaml"));
    writeFileSync(join(root, "source/assignment.yaml"), "problems: { twice: }");
    expect((await run("run_autograder")).stderr).toContain("has no `seed`");
    expect(results()).toEqual({ output: expect.stringContaining("did not finish"), output_format: "text" });

    writeFileSync(join(root, "source/assignment.yaml"), packedAssignment);
    expect(await run("setup.sh")).toMatchObject({ status: 0 });
    chmodSync(join(root, "source"), 0o755);
    const graded = await run("run_autograder");
    expect(graded).toMatchObject({ status: 0, stderr: expect.not.stringContaining("warning") });
    expect(results()).toMatchObject({
      score: 20,
      extra_data: { isolation: ["user"] },
      tests: [
        { name: "twice: small", status: "passed", score: 20, max_score: 20 },
        { name: "twice: large", status: "failed", score: 0, max_score: 40 },
      ],
    });
  });
});

describe("the GitHub workflow", () => {
  const course = { ...PROBLEM, "weeks/week 1.yaml": "problems: { twice: }", "solutions/twice/reference.js": RIGHT };
  const home = folderWith(course);
  const workflow = join(home, ".github/workflows/grade.yml");
  const write = (...flags) => kata(["ci", "github", "weeks/week 1.yaml", ...flags], { cwd: home });
  beforeAll(() => write());

  test.skipIf(lacksProgram("actionlint"))("satisfies actionlint", async () => {
    expect(await start(["actionlint", workflow]).done).toMatchObject({ status: 0, stdout: "" });
  });

  test("is not written over another file", async () => {
    writeFileSync(join(home, "mine.yml"), "mine");
    expect(await write("--out", "mine.yml")).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
    expect(readFileSync(join(home, "mine.yml"), "utf8")).toBe("mine");
  });

  const SETTINGS = {
    "vars.COURSE_REPOSITORY": "staff/course",
    "vars.KATA_REPOSITORY": "staff/kata",
    "secrets.COURSE_TOKEN": "token",
    "secrets.COURSE_TOKEN != ''": "true",
    "secrets.KATA_TOKEN || secrets.COURSE_TOKEN": "token",
  };

  /** Runs every step, as a runner would where both repositories are private. What would install is left out. */
  async function gradePullRequest(files, settings = SETTINGS) {
    const [cwd, temporary] = [folderWith(), folderWith({ "bin/sudo": "#!/bin/sh\n", "bin/npm": "#!/bin/sh\n" })];
    for (const name of ["sudo", "npm"]) chmodSync(join(temporary, "bin", name), 0o755);
    const summary = join(temporary, "summary.md");
    const PATH = join(temporary, "bin") + delimiter + process.env.PATH;
    const runner = { PATH, GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: summary, RUNNER_TEMP: temporary };
    const evaluated = (_key, value) =>
      typeof value === "string" ? value.replace(/\$\{\{ (.*?) }}/g, (_, name) => settings[name] ?? "") : value;
    const { env, jobs } = parse(readFileSync(workflow, "utf8"), evaluated);
    let run = {};
    for (const step of jobs.grade.steps) {
      if (step.uses?.startsWith("actions/checkout")) {
        const { repository, token, path = "" } = step.with;
        if (repository) expect(token).toBe("token");
        if (repository === "staff/kata") symlinkSync(PACKAGE_ROOT, join(cwd, path));
        else cpSync(folderWith(repository ? course : files), join(cwd, path), { recursive: true });
      }
      if (!step.run) continue;
      run = await start(["bash", "-e", "-c", step.run], { cwd, env: { ...runner, ...env, ...step.env } }).done;
      if (run.status !== 0) break;
    }
    return {
      ...run,
      summary: existsSync(summary) && readFileSync(summary, "utf8"),
      hasJunit: existsSync(join(temporary, "junit.xml")),
    };
  }

  test("stops at once where the repository lacks its settings", async () => {
    expect(await gradePullRequest({}, {})).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Set the variables"),
    });
  });

  describe.skipIf(lacking("a sandbox", sandbox.level !== undefined))("on a pull request", () => {
    test("annotates the file and writes a summary", async () => {
      const run = await gradePullRequest({ "src/twice.js": WRONG, "assignment.yaml": "problems: {}" });
      expect(run.stdout).toMatch(/^::error file=src\/twice.js,line=1,title=.*::wrong answer on example 1%0A/m);
      expect(run).toMatchObject({ status: 1, summary: expect.stringContaining("twice(3)"), hasJunit: true });
    });

    test("gives nothing for a copy of the course with no work in it", async () => {
      const run = await gradePullRequest(course);
      expect(run.stdout).toMatch(/the course's own solutions are not graded.*Score: 0\/3/s);
      expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("students can copy from it") });
    });
  });
});
