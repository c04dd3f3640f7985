import { existsSync, lstatSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { isWithin } from "../../problem/model/path.ts";
import { someOf } from "../../problem/model/text.ts";
import { isFolder, openWorkspace } from "../../runtime/workspace/workspace.ts";

export interface Submission {
  id: string;
  folder: string;
}

export interface LayoutRequest {
  assignmentFile: string;
  folder: string;
  each: boolean;
  root?: string | undefined;
  out?: string | undefined;
}

/** Which folders are the students' and which are trusted. No path is both. */
export interface Layout {
  graded: string;
  submissions: Submission[];
  root: string;
  /** Undefined when the usual place is inside the submission, so that nothing can be kept. */
  out: string | undefined;
  remarks: string[];
}

const WORKSPACE_FOLDERS = ["problems", "solutions", "cases"];

/** The real path of something that may not exist yet. */
function realPath(path: string): string {
  const full = resolve(path);
  return existsSync(full) || full === dirname(full)
    ? realpathSync(full)
    : join(realPath(dirname(full)), basename(full));
}

/** As the path is written and as it resolves, since a link in a submission can point anywhere. */
function passesThrough(path: string, folder: string): boolean {
  for (let part = resolve(path); ; part = dirname(part)) {
    if (isWithin(realPath(part), folder)) return true;
    if (part === dirname(part)) return false;
  }
}

function classIn(graded: string, isOurs: (name: string) => boolean, remarks: string[]): Submission[] {
  const entries = readdirSync(graded, { withFileTypes: true }).filter(({ name }) => !/^\.|^__MACOSX$/.test(name));
  const names = entries
    .filter((entry) => (entry.isDirectory() || entry.isSymbolicLink()) && !isOurs(entry.name))
    .map(({ name }) => name);
  const taken = new Set(names);
  const others = entries.filter(({ name }) => !taken.has(name)).map(({ name }) => name);
  if (others.length > 0) remarks.push(`not taken as submissions: ${someOf(others)}`);
  if (names.length === 0) {
    throw new UserError({
      message: `${graded} holds no submissions`,
      help: "with --each, every student has a folder of their own, so unpack any archives; without it, the folder is one submission",
    });
  }
  return names.sort(new Intl.Collator("en", { numeric: true }).compare).map((id) => ({ id, folder: join(graded, id) }));
}

export function planLayout(request: LayoutRequest): Layout {
  const { assignmentFile, folder, each } = request;
  if (!isFolder(folder))
    throw new UserError({ message: `${folder} is not a folder`, help: "name the folder that holds what is graded" });
  const graded = realpathSync(folder);
  const home = realPath(dirname(assignmentFile));
  const remarks: string[] = [];
  const found = openWorkspace(request.root, home).root;
  const out = request.out ?? join(home, `${basename(assignmentFile, extname(assignmentFile))}-results`);
  const isOurs = (name: string): boolean =>
    join(graded, name) === realPath(out) || (found === graded && [...WORKSPACE_FOLDERS, "node_modules"].includes(name));
  const submissions = each ? classIn(graded, isOurs, remarks) : [{ id: basename(graded) || graded, folder: graded }];
  const isSubmitted = (path: string): boolean =>
    passesThrough(path, graded) &&
    (!each || submissions.some((submission) => isWithin(realPath(path), submission.folder)));

  const refuse = (flag: string, path: string, help: string): never => {
    throw new UserError({ message: `${flag} ${path} is inside a submission, whose files cannot be trusted`, help });
  };
  if (request.root !== undefined && isSubmitted(request.root))
    refuse("--root", request.root, "keep the course's problems in a folder of their own");
  if (request.out !== undefined && isSubmitted(out)) refuse("--out", out, "name a folder outside it");
  if (realPath(out) === graded)
    throw new UserError({ message: "the results cannot go among the submissions", help: "give --out another folder" });
  const isHomeSubmitted = isSubmitted(dirname(assignmentFile));
  if (isHomeSubmitted)
    remarks.push("warning: the assignment file is inside a submission, whose author can read its seed and change it");
  const isRootless = request.root === undefined && (isHomeSubmitted || isSubmitted(found));
  if (isRootless)
    remarks.push("a submission's own problems/ is never used, so only the bundled problems are; --root names others");
  return {
    graded,
    submissions,
    root: isRootless ? PACKAGE_ROOT : found,
    out: request.out === undefined && (isHomeSubmitted || isSubmitted(out)) ? undefined : realPath(out),
    remarks,
  };
}

/** Lets a report be written inside what was graded, where a link could send it over any other file. */
export function clearWayFor(file: string, graded: string): void {
  for (let part = resolve(file); part !== dirname(part); part = dirname(part)) {
    if (!isWithin(realPath(dirname(part)), graded)) continue;
    const stats = existsSync(dirname(part)) ? lstatSync(part, { throwIfNoEntry: false }) : undefined;
    if (part === resolve(file) && stats && !stats.isDirectory()) rmSync(part);
    else if (stats?.isSymbolicLink())
      throw new UserError({ message: `${part} is a link in a submission`, help: "write the report somewhere else" });
  }
}
