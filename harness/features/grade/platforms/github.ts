import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { UserError } from "../../../problem/model/diagnostic.ts";
import { PACKAGE_ROOT } from "../../../problem/model/package.ts";
import { isWithin } from "../../../problem/model/path.ts";
import { openWorkspace } from "../../../runtime/workspace/workspace.ts";
import { readAssignment } from "../assignment.ts";
import { realPath } from "../file-names.ts";
import type { AssignmentRequest } from "../parts.ts";
import type { Bundle } from "./bundle.ts";

const NO_SEED = "\0";

/** The workflow that grades a pull request against this assignment. It names the assignment, and holds nothing of it. */
export function githubWorkflow({ assignmentFile, root }: AssignmentRequest): Bundle {
  const workspace = openWorkspace(root, dirname(assignmentFile));
  const { seed } = readAssignment(assignmentFile, workspace, undefined, NO_SEED);
  let top = realPath(dirname(assignmentFile));
  while (!existsSync(join(top, ".git")) && top !== dirname(top)) top = dirname(top);
  if (!existsSync(join(top, ".git"))) top = workspace.root;
  const inCourse = (path: string): string => {
    const way = relative(top, realPath(path)).replaceAll(sep, "/") || ".";
    if (isWithin(realPath(path), top) && !way.includes("${{")) return way;
    throw new UserError({
      message: `a workflow cannot name ${path}`,
      help: "keep it inside the course's repository, under a plain name",
    });
  };
  const settings = {
    ASSIGNMENT: inCourse(assignmentFile),
    WORKSPACE: inCourse(workspace.root),
    HAS_SEED: String(seed !== NO_SEED),
  };
  const template = readFileSync(join(PACKAGE_ROOT, "docs", "github", "grade.yml"), "utf8");
  const content = template.replace(
    /^( {2}(ASSIGNMENT|WORKSPACE|HAS_SEED): ).*/gm,
    (_, lead, key: keyof typeof settings) => lead + JSON.stringify(settings[key]),
  );
  return { platform: "github", content, assignment: settings.ASSIGNMENT, drewSeed: seed === NO_SEED };
}
