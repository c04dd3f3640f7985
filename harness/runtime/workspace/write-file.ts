import { mkdirSync, writeFileSync } from "node:fs";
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

/** For output that the user asked for by its path. */
export function writeOutputFile(file: string, content: string | Uint8Array): void {
  write(file, content, "w");
}
