import { existsSync, lstatSync, rmSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { isWithin } from "../../problem/model/path.ts";
import { encodeBytes, printableLine } from "../../problem/model/text.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import type { GradeNotice } from "./events.ts";
import { byName, readFolder, realPath, recoverPath, shownName } from "./file-names.ts";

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
  notices: GradeNotice[];
}

const WORKSPACE_FOLDERS = ["problems", "solutions", "cases"];

/** As the path is written and as it resolves, since a link in a submission can point anywhere. */
function passesThrough(path: string, folder: string): boolean {
  for (let part = resolve(path); ; part = dirname(part)) {
    if (isWithin(realPath(part), folder)) return true;
    if (part === dirname(part)) return false;
  }
}

function classIn(graded: string, isOurs: (name: string) => boolean, notices: GradeNotice[]): Submission[] {
  const entries = readFolder(graded).filter(({ name }) => !/^\.|^__MACOSX$/.test(name));
  const names = entries
    .filter(({ name, type }) => (type.isDirectory() || type.isSymbolicLink()) && !isOurs(name))
    .map(({ name }) => name);
  const taken = new Set(names);
  const others = entries.filter(({ name }) => !taken.has(name)).map(({ name }) => name);
  if (others.length > 0) notices.push({ kind: "not-submissions", names: others });
  if (names.length === 0) {
    throw new UserError({
      message: `${graded} holds no submissions`,
      help: "with --each, every student has a folder of their own, so unpack any archives; without it, the folder is one submission",
    });
  }
  const ids = new Set<string>();
  // A name that is spelled out in reports could be what another folder is really called.
  return names.sort(byName).map((name) => {
    let id = shownName(name);
    const isSpelledOut = printableLine(name) !== name;
    while (isSpelledOut && (taken.has(printableLine(id)) || ids.has(printableLine(id)))) id += "~";
    ids.add(printableLine(id));
    return { id, folder: join(graded, name) };
  });
}

export function planLayout(request: LayoutRequest): Layout {
  const { assignmentFile, folder, each } = request;
  const graded = realPath(recoverPath(folder));
  if (!folder || !existsSync(encodeBytes(graded)) || !lstatSync(encodeBytes(graded)).isDirectory())
    throw new UserError({ message: `${folder} is not a folder`, help: "name the folder that holds what is graded" });
  const home = realPath(dirname(assignmentFile));
  const notices: GradeNotice[] = [];
  const found = openWorkspace(request.root, home).root;
  const out = request.out ?? join(home, `${basename(assignmentFile, extname(assignmentFile))}-results`);
  const isOurs = (name: string): boolean =>
    join(graded, name) === realPath(out) || (found === graded && [...WORKSPACE_FOLDERS, "node_modules"].includes(name));
  const submissions = each
    ? classIn(graded, isOurs, notices)
    : [{ id: shownName(basename(graded) || graded), folder: graded }];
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
  if (isHomeSubmitted) notices.push({ kind: "assignment-in-submission" });
  const isRootless = request.root === undefined && (isHomeSubmitted || isSubmitted(found));
  if (isRootless) notices.push({ kind: "bundled-problems-only" });
  return {
    graded,
    submissions,
    root: isRootless ? PACKAGE_ROOT : found,
    out: request.out === undefined && (isHomeSubmitted || isSubmitted(out)) ? undefined : realPath(out),
    notices,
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
