import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { UserError } from "../../problem/model/diagnostic.ts";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import { isWithin } from "../../problem/model/path.ts";
import { nameKey } from "../../problem/model/problem.ts";
import type { ReadLog } from "../../problem/model/read-log.ts";

export interface Workspace {
  root: string;
  /** Hears of every file and folder that a problem or its suite is made from. It is what `watch` watches. */
  reads?: ReadLog | undefined;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The named folder; else the nearest one upward with `problems/` or `solutions/`; else `from`. */
export function openWorkspace(root?: string, from: string = process.cwd()): Workspace {
  if (root !== undefined) {
    if (isFolder(root)) return { root: realpathSync(root) };
    throw new UserError({ message: `the workspace ${root} is not a folder`, help: "check --root" });
  }
  for (let folder = resolve(from); ; folder = dirname(folder)) {
    if (isFolder(join(folder, "problems")) || isFolder(join(folder, "solutions")))
      return { root: realpathSync(folder) };
    if (folder === dirname(folder)) return { root: realpathSync(from) };
  }
}

/** The workspace, then the package, whose problems are always available. */
export function rootsOf(workspace: Workspace): string[] {
  return [...new Set([workspace.root, realpathSync(PACKAGE_ROOT)])];
}

/** Visible names in an order that is the same everywhere, with 2 before 10. Empty if there is no such folder. */
export function listFolder(folder: string, wanted: (name: string) => boolean = () => true): string[] {
  if (!isFolder(folder)) return [];
  return readdirSync(folder)
    .filter((name) => wanted(name) && !/^[.#]|~$/.test(name))
    .map((name) => ({ name, padded: name.replace(/\d+/g, (digits) => digits.padStart(20, "0")) }))
    .sort((a, b) => (a.padded < b.padded ? -1 : a.padded > b.padded ? 1 : a.name < b.name ? -1 : 1))
    .map(({ name }) => name);
}

/** `root/kind/<id>`, under every spelling of the id that exists. */
export function problemFolders(root: string, kind: "solutions" | "cases", id: string): string[] {
  const parent = join(root, kind);
  const key = nameKey(id);
  return listFolder(parent, (name) => nameKey(name) === key)
    .map((name) => join(parent, name))
    .filter(isFolder);
}

/** For a path that need not exist yet. A link on the way to it must not lead out of the workspace. */
export function requireInside({ root }: Workspace, path: string): void {
  let existing = path;
  while (!lstatSync(existing, { throwIfNoEntry: false })) existing = dirname(existing);
  if (existsSync(existing) && isWithin(realpathSync(existing), root)) return;
  throw new UserError({
    message: `${relative(root, path)} leads out of the workspace, through a link`,
    help: "put a copy in the link's place, or work on it with `kata watch`",
  });
}
