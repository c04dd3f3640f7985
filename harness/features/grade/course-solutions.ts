import { join, sep } from "node:path";
import { nameKey, type Problem } from "../../problem/model/problem.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { readSource } from "../../runtime/languages/sources.ts";
import { problemFolders, rootsOf, type Workspace } from "../../runtime/workspace/workspace.ts";
import type { ListedFile, Listing } from "./find-file.ts";

const UNDER_SOLUTIONS = /^.*\/solutions\/([^/]+)\/(.+)$/is;

function haveSameText(one: string, other: string): boolean {
  try {
    return readSource(one).text.trim() === readSource(other).text.trim();
  } catch {
    // The course has no such file, or the student's cannot be read, which finding it will report.
    return false;
  }
}

function originOf(folder: string, path: string, workspace: Workspace, problems: Problem[]): ListedFile["ofCourse"] {
  const file = join(folder, path);
  const [, id, name] = UNDER_SOLUTIONS.exec(file.replaceAll(sep, "/")) ?? [];
  if (id === undefined || name === undefined || !languageOf(name)) return undefined;
  const problem = problems.find((assigned) => nameKey(assigned.id) === nameKey(id));
  // A class may itself be kept under the course's solutions/, in a folder for each student.
  if (!UNDER_SOLUTIONS.test(`/${path}`) && (!problem || name.includes("/"))) return undefined;
  if (name === problem?.reference || /^reference\.\w+$/i.test(name)) return "reference";
  const originals = rootsOf(workspace).flatMap((root) => problemFolders(root, "solutions", id));
  return originals.some((own) => haveSameText(join(own, name), file)) ? "copy" : undefined;
}

/**
 * Marks the files under `solutions/<id>/` that came with a clone of the course. A reference counts by its name alone,
 * since the clone may be of an older version. Any other file counts only while the course has the same text at the same
 * path, since it may be a stub to fill in. Text alone never counts: two right answers can be the same.
 */
export function markCourseSolutions(listing: Listing, workspace: Workspace, problems: Problem[]): Listing {
  const files = listing.files.map((file) =>
    file.isRegular ? { ...file, ofCourse: originOf(listing.folder, file.path, workspace, problems) } : file,
  );
  return { ...listing, files };
}
