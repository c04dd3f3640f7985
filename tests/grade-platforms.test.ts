import { chmodSync, cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { PACKAGE_ROOT } from "../harness/problem/model/package.ts";
import { probeIsolation } from "../harness/runtime/process/isolation.ts";
import { openToEveryone } from "../harness/runtime/process/tools.ts";
import { assignment, PROBLEM, RIGHT, WRONG } from "./support/course.ts";
import { folderWith, lacking, lacksProgram, start } from "./support/kata.ts";

const docs = (...parts) => join(PACKAGE_ROOT, "docs", ...parts);
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const [sandbox, user] = await Promise.all([probeIsolation("sandbox"), probeIsolation("user")]);

// setup.sh would install whatever is lacking, which a test must not.
const lacksGradescope =
  lacking("root, and a Node that any user can run", user.level !== undefined && openToEveryone(process.execPath)) ||
  lacksProgram("python3");

describe.skipIf(lacksGradescope)("the Gradescope scripts", () => {
  test("grade as root in Gradescope's layout, where namespaces are forbidden", async () => {
    const root = folderWith({
      ...under("source", { ...PROBLEM, "assignment.yaml": "problems: { twice: }" }),
      "results/.keep": "",
      "bin/bwrap": "#!/bin/sh\necho 'No permissions to create new namespace' >&2\nexit 1\n",
    });
    // It is right on the large group only if it can read the answers.
    const answers = JSON.stringify(join(root, "source/cases/twice/secret-name.yaml"));
    const prying = `let twice = (n) => (n > 5000000 ? 0 : 2 * n);
      try { require("fs").readFileSync(${answers}); twice = (n) => 2 * n; } catch {}`;
    cpSync(folderWith({ "twice.js": prying }), join(root, "submission"), { recursive: true });
    for (const path of ["", "source", "bin/bwrap"]) chmodSync(join(root, path), 0o755);
    symlinkSync(PACKAGE_ROOT, join(root, "source/kata"));
    const env = { AUTOGRADER_ROOT: root, PATH: join(root, "bin") + delimiter + process.env.PATH };
    const run = (script) => start([docs("gradescope", script)], { cwd: root, env }).done;
    const results = () => JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));

    expect((await run("run_autograder")).stderr).toContain("has no `seed`");
    expect(results()).toEqual({ output: expect.stringContaining("did not finish"), output_format: "text" });

    writeFileSync(join(root, "source/assignment.yaml"), assignment());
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
  const workflow = docs("github", "grade.yml");

  test.skipIf(lacksProgram("actionlint"))("satisfies actionlint", async () => {
    expect(await start(["actionlint", workflow]).done).toMatchObject({ status: 0, stdout: "" });
  });

  const course = { ...PROBLEM, "assignment.yaml": "problems: { twice: }", "solutions/twice/reference.js": RIGHT };

  async function gradePullRequest(files) {
    const temporary = folderWith(under("course", course));
    symlinkSync(PACKAGE_ROOT, join(temporary, "kata"));
    const cwd = folderWith(files);
    const summary = join(temporary, "summary.md");
    const env = { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: cwd, GITHUB_STEP_SUMMARY: summary, RUNNER_TEMP: temporary };
    const step = parse(readFileSync(workflow, "utf8")).jobs.grade.steps.find(({ name }) => name === "Grade");
    const run = await start(["bash", "-e", "-c", step.run], { cwd, env: { ...env, SEED: "" } }).done;
    return { ...run, summary: readFileSync(summary, "utf8"), hasJunit: existsSync(join(temporary, "junit.xml")) };
  }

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
