import { join, sep } from "node:path";
import { mapConcurrently } from "../../../engine/judge/pool.ts";
import type { Problem } from "../../../problem/model/problem.ts";
import { nameKey } from "../../../problem/model/problem.ts";
import { languageOf } from "../../../runtime/languages/registry.ts";
import { readSource } from "../../../runtime/languages/sources.ts";
import type { Workspace } from "../../../runtime/workspace/workspace.ts";
import { problemFolders, rootsOf } from "../../../runtime/workspace/workspace.ts";
import type { ListedFile, Listing } from "./listing.ts";
import { readText } from "./read-source.ts";

const UNDER_SOLUTIONS = /^.*\/solutions\/([^/]+)\/(.+)$/is;

async function haveSameText(own: string, file: ListedFile): Promise<boolean> {
  try {
    return readSource(own).text.trim() === (await readText(file)).trim();
  } catch {
    // The course has no such file, or the student's cannot be read, which finding it will report.
    return false;
  }
}

async function originOf(file: ListedFile, workspace: Workspace, problems: Problem[]): Promise<ListedFile["ofCourse"]> {
  const [, id, name] = UNDER_SOLUTIONS.exec(file.entry.location.replaceAll(sep, "/")) ?? [];
  if (id === undefined || name === undefined || !languageOf(name) || file.entry.kind !== "file") return undefined;
  const problem = problems.find((assigned) => nameKey(assigned.id) === nameKey(id));
  // A class may itself be kept under the course's solutions/, in a folder for each student.
  if (!UNDER_SOLUTIONS.test(`/${file.path}`) && (!problem || name.includes("/"))) return undefined;
  if (name === problem?.reference || /^reference\.\w+$/i.test(name)) return "reference";
  for (const own of rootsOf(workspace).flatMap((root) => problemFolders(root, "solutions", id)))
    if (await haveSameText(join(own, name), file)) return "copy";
  return undefined;
}

/**
 * Marks the files under `solutions/<id>/` that came with a clone of the course. A reference counts by its name alone,
 * since the clone may be of an older version. Any other file counts only while the course has the same text at the same
 * path, since it may be a stub to fill in. Text alone never counts: two right answers can be the same.
 */
export async function markCourseSolutions(
  listing: Listing,
  workspace: Workspace,
  problems: Problem[],
): Promise<Listing> {
  const marked = async (file: ListedFile): Promise<ListedFile> => ({
    ...file,
    ofCourse: await originOf(file, workspace, problems),
  });
  return { ...listing, files: await mapConcurrently(listing.files, 1, marked) };
}
