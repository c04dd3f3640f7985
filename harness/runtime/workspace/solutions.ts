import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { suggestName, UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Verdict } from "../../problem/model/verdict.ts";
import { isFolder, listFolder, problemFolders, type Workspace } from "./workspace.ts";

/** What `kata start` names its files. */
export const STARTED_FILE = /^mine(-\d+)?\.\w+$/;

/** A name that starts with an underscore is a helper, not a solution. */
export function solutionsIn(root: string, id: string, extensions: readonly string[]): string[] {
  const isSolution = (name: string): boolean =>
    extensions.includes(extname(name).toLowerCase()) && !/^_|\.(d|test|spec)\.\w+$/.test(name);
  return problemFolders(root, "solutions", id)
    .flatMap((folder) =>
      listFolder(folder)
        .filter(isSolution)
        .map((name) => join(folder, name)),
    )
    .filter((file) => existsSync(file) && !isFolder(file));
}

function solutionFolders(workspace: Workspace, problem: Problem): string[] {
  return [...new Set([workspace.root, problem.root])].flatMap((root) => problemFolders(root, "solutions", problem.id));
}

/** A path, or the name of a file in the problem's solutions folder. */
export function findSolution(workspace: Workspace, problem: Problem, name: string): string {
  const folders = solutionFolders(workspace, problem);
  const file = [resolve(name), ...folders.map((folder) => join(folder, name))].find((path) => existsSync(path));
  if (file && !isFolder(file)) return file;
  if (file) throw new UserError({ message: `${name} is a folder`, help: "name the solution's file" });
  const near = [...listFolder(dirname(resolve(name))), ...folders.flatMap((folder) => listFolder(folder))];
  const suggestion = suggestName(basename(name), near, "files");
  throw new UserError({
    message: `there is no file ${name}`,
    help: suggestion.startsWith("did") ? suggestion : `looked here and in solutions/${problem.id}/; check the path`,
  });
}

/** In the root that holds the spec, never the user's own folder for a bundled problem. */
export function authorsFile(problem: Problem, name: string): string | undefined {
  return problemFolders(problem.root, "solutions", problem.id)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));
}

export function referenceFile(problem: Problem): string | undefined {
  if (problem.reference === undefined) return undefined;
  const file = authorsFile(problem, problem.reference);
  if (file) return realpathSync(file);
  throw new UserError({
    message: `the reference ${problem.reference} does not exist`,
    place: { file: problem.specFile },
    help: `put it in solutions/${problem.id}/, or correct \`reference\``,
  });
}

/** What `expect` says of this very file; a user's file of the same name elsewhere is not meant. */
export function expectedVerdicts(problem: Problem, file: string): Verdict[] | undefined {
  const name = basename(file);
  const own = Object.hasOwn(problem.expect, name) ? authorsFile(problem, name) : undefined;
  return own && realpathSync(own) === realpathSync(file) ? problem.expect[name] : undefined;
}
