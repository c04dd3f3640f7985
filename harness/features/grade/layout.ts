import { existsSync, lstatSync, rmSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { isWithin } from "../../problem/model/path.ts";
import { openWorkspace } from "../../runtime/workspace/workspace.ts";
import type { GradeNotice } from "./events.ts";
import { realPath, shownName } from "./file-names.ts";
import type { Submission } from "./intake/download.ts";
import { classIn, lmsNames, lmsSubmission, unwrapped, visibleIn } from "./intake/download.ts";
import type { Entry } from "./intake/entry.ts";
import { moodleName } from "./intake/lms-names.ts";
import { openDownload } from "./intake/open-download.ts";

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
  /** Lets go of a zip. */
  close(): void;
}

const WORKSPACE_FOLDERS = ["problems", "solutions", "cases"];

/** As the path is written and as it resolves, since a link in a submission can point anywhere. */
function passesThrough(path: string, folder: string): boolean {
  for (let part = resolve(path); ; part = dirname(part)) {
    if (isWithin(realPath(part), folder)) return true;
    if (part === dirname(part)) return false;
  }
}

function noSubmissions(graded: string): UserError {
  return new UserError({
    message: `${graded} holds no submissions`,
    help: "with --each, name a download from Canvas or Moodle, or a folder in which every student has a folder or zip; without it, the folder is one submission",
  });
}

function soleSubmission(top: Entry, graded: string, notices: GradeNotice[]): Submission {
  const students = new Set([...lmsNames(visibleIn(top)).values()].map(({ number }) => number));
  if (students.size > 1) notices.push({ kind: "looks-like-class" });
  const entry = { ...top, name: basename(graded).replace(/\.zip$/i, (zip) => (top.name ? zip : "")) || graded };
  const named = moodleName(entry.name, true);
  const submission = named?.original === "" ? lmsSubmission([[entry, named]]) : { pieces: [{ entry, path: "" }] };
  return { ...submission, id: shownName(entry.name) };
}

export async function planLayout(request: LayoutRequest, isOnRoster = (_number: string) => false): Promise<Layout> {
  const { assignmentFile, folder, each } = request;
  const { top, close } = await openDownload(folder, each);
  const graded = top.location;
  const home = realPath(dirname(assignmentFile));
  const notices: GradeNotice[] = [];
  const found = openWorkspace(request.root, home).root;
  const out = request.out ?? join(home, `${basename(assignmentFile, extname(assignmentFile))}-results`);
  const isOurs = (name: string): boolean =>
    join(graded, name) === realPath(out) || (found === graded && [...WORKSPACE_FOLDERS, "node_modules"].includes(name));
  let submissions: Submission[];
  if (each) {
    const visible = visibleIn(top);
    const entries = unwrapped(
      visible.filter(({ name }) => !isOurs(name)),
      top.name === "",
    );
    const sorted = classIn(entries, isOnRoster);
    const names = [...visible.map(({ name }) => name).filter(isOurs), ...sorted.others];
    if (names.length > 0) notices.push({ kind: "not-submissions", names });
    submissions = sorted.submissions;
    if (submissions.length === 0) throw noSubmissions(graded);
  } else submissions = [soleSubmission(top, graded, notices)];
  const isSubmitted = (path: string): boolean => {
    const real = realPath(path);
    return (
      passesThrough(path, graded) &&
      (!each || submissions.some(({ pieces }) => pieces.some(({ entry }) => isWithin(real, entry.location))))
    );
  };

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
    close,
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
