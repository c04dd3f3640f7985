import { readFileSync } from "node:fs";
import { UserError } from "../../../problem/model/diagnostic.ts";
import { writeNewFile, writeOutputFile } from "../../../runtime/workspace/write-file.ts";

/** What a platform is given so that it can grade an assignment. */
export interface Bundle {
  platform: "github" | "gradescope";
  content: string | Uint8Array;
  /** Where the platform will look for the assignment. */
  assignment: string;
  /** The assignment has no seed, so one is drawn for it. */
  drewSeed: boolean;
}

/** A file that says the same already is left as it is. */
export function writeBundle(file: string, { content }: Bundle, replaces: boolean): void {
  if (replaces) writeOutputFile(file, content);
  else if (!writeNewFile(file, content) && !readFileSync(file).equals(Buffer.from(content)))
    throw new UserError({
      message: `${file} exists already`,
      help: "give --force to replace it, or --out to write another file",
    });
}
