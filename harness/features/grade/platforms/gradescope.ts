import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { parseDocument } from "yaml";
import { harnessPath, PACKAGE_ROOT } from "../../../problem/model/package.ts";
import { languageNamed, languageOf } from "../../../runtime/languages/registry.ts";
import { PROCESS_ISOLATION } from "../../../runtime/process/isolation.ts";
import { requireText } from "../../../runtime/store/text-file.ts";
import { openWorkspace } from "../../../runtime/workspace/workspace.ts";
import { readAssignment } from "../assignment.ts";
import { MADE_ON_UNIX } from "../class/uploads.ts";
import type { AssignmentRequest } from "../parts.ts";
import { closeParts, openParts } from "../parts.ts";
import { problemFiles } from "../problem-files.ts";
import type { Bundle } from "./bundle.ts";

/** Ubuntu's, for the languages that Gradescope's image lacks. */
const APT_PACKAGES: Record<string, string> = {
  java: "default-jdk-headless",
  cpp: "g++",
  c: "gcc",
  go: "golang-go",
  rust: "rustc",
  csharp: "dotnet-sdk-8.0",
};

const EXECUTABLE = { ...MADE_ON_UNIX, attrs: 0o100755 * 2 ** 16 };

/** This very kata, less the bundled problems: those that the assignment uses are packed beside it. */
function ownFiles(): [string, Uint8Array][] {
  const harness = readdirSync(harnessPath(), { recursive: true, encoding: "utf8" }).map(
    (name) => `harness/${name.replaceAll(sep, "/")}`,
  );
  return ["package.json", "package-lock.json", "LICENSE", ...harness]
    .filter(
      (name) =>
        !/\.test\.tsx?$|__pycache__/.test(name) &&
        existsSync(join(PACKAGE_ROOT, name)) &&
        statSync(join(PACKAGE_ROOT, name)).isFile(),
    )
    .map((name) => [`kata/${name}`, readFileSync(join(PACKAGE_ROOT, name))]);
}

/** All that Gradescope needs to grade the assignment. `languages` are those that students may write in. */
export async function gradescopeZip(
  { assignmentFile, root, seed }: AssignmentRequest,
  languages: string[],
): Promise<Bundle> {
  const workspace = openWorkspace(root, dirname(assignmentFile));
  const drawn = randomUUID();
  const assignment = readAssignment(assignmentFile, workspace, seed, drawn);
  const wanted = languages.map((name) => languageNamed(name).id);
  const document = parseDocument(requireText(assignmentFile, readFileSync(assignmentFile)));
  document.delete("seed");
  document.set("seed", assignment.seed);

  const script = (name: string): Zippable[string] => [
    readFileSync(join(PACKAGE_ROOT, "docs", "gradescope", name)),
    EXECUTABLE,
  ];
  const files: Zippable = {
    "setup.sh": script("setup.sh"),
    run_autograder: script("run_autograder"),
    "assignment.yaml": Buffer.from(document.toString()),
    ...Object.fromEntries(ownFiles()),
  };
  const parts = await openParts(workspace, assignment, PROCESS_ISOLATION);
  try {
    for (const { session } of parts) {
      const own = await problemFiles(workspace, session);
      Object.assign(files, own);
      wanted.push(...Object.keys(own).flatMap((name) => languageOf(name)?.id ?? []));
    }
  } finally {
    await closeParts(parts);
  }
  const packages = [...new Set(wanted.flatMap((id) => APT_PACKAGES[id] ?? []))];
  files["packages.txt"] = Buffer.from(packages.map((name) => `${name}\n`).join(""));
  return {
    platform: "gradescope",
    content: zipSync(files, MADE_ON_UNIX),
    assignment: "assignment.yaml",
    drewSeed: assignment.seed === drawn,
  };
}
