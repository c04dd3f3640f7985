import { existsSync, mkdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, UserError } from "../../problem/model/diagnostic.ts";

function write(file: string, content: string | Uint8Array, flag: "w" | "wx"): boolean {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { flag });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new UserError({
      message: `cannot write ${file}: ${messageOf(error)}`,
      help: "choose a folder that you can write to, on a disk with room",
    });
  }
}

/** Creates the file and its folders. False, with nothing changed, if it exists. */
export function writeNewFile(file: string, content: string | Uint8Array): boolean {
  return write(file, content, "wx");
}

/** All or nothing: after a failure, every file and folder that was made is removed. `taken` is for a file that exists. */
export function writeNewFiles(
  files: Iterable<[file: string, content: string | Uint8Array]>,
  taken: (file: string) => Error,
): void {
  const made: { path: string; remove(path: string): void }[] = [];
  try {
    for (const [file, content] of files) {
      if (existsSync(file)) throw taken(file);
      const missing: string[] = [];
      for (let folder = dirname(file); !existsSync(folder); folder = dirname(folder)) missing.unshift(folder);
      made.push(...missing.map((path) => ({ path, remove: rmdirSync })), { path: file, remove: rmSync });
      if (writeNewFile(file, content)) continue;
      // A link that leads nowhere, or a file that came just now.
      made.pop();
      throw taken(file);
    }
  } catch (error) {
    for (const { path, remove } of made.reverse()) {
      try {
        remove(path);
      } catch {
        // The step that failed may have made nothing.
      }
    }
    throw error;
  }
}

/** For output that the user asked for by its path. */
export function writeOutputFile(file: string, content: string | Uint8Array): void {
  write(file, content, "w");
}
