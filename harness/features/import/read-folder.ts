import { type Dirent, existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { messageOf } from "../../problem/model/diagnostic.ts";
import { isWithin } from "../../problem/model/path.ts";
import { readBounded } from "../../runtime/store/text-file.ts";
import { isFolder } from "../../runtime/workspace/workspace.ts";
import { checkBounds, type FileTree, fileTreeOf, IMPORT_LIMITS, isSystemFile, refusal } from "./file-tree.ts";

/** Links are followed while they stay inside the folder, so that a package cannot carry off the user's own files. */
export function readFolder(origin: string): FileTree {
  const root = realpathSync(origin);
  const readers = new Map<string, () => Buffer>();
  const strayLinks: string[] = [];
  let seen = 0;
  const list = (folder: string): Dirent[] => {
    try {
      return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isSystemFile(name));
    } catch (error) {
      throw refusal(origin, messageOf(error), "check that you may read the whole folder");
    }
  };
  const walk = (folder: string, prefix: string, ancestors: string[]): void => {
    for (const entry of list(folder)) {
      checkBounds(origin, ++seen, 0);
      const path = prefix + entry.name;
      let file = join(folder, entry.name);
      if (entry.isSymbolicLink()) file = existsSync(file) ? realpathSync(file) : "";
      if (file === "" || !isWithin(file, root) || ancestors.includes(file)) strayLinks.push(path);
      else if (isFolder(file)) walk(file, `${path}/`, [...ancestors, file]);
      else readers.set(path, () => readBounded(file, { maxBytes: IMPORT_LIMITS.fileBytes, refuseLinks: true }));
    }
  };
  walk(root, "", [root]);
  return fileTreeOf(basename(resolve(origin)), origin, readers, strayLinks);
}
