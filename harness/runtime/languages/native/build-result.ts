import { formatBytes, MEGABYTE } from "../../../problem/model/quantity.ts";
import { clipLines } from "../../../problem/model/text.ts";
import type { Fault } from "../../../problem/model/verdict.ts";
import type { Files } from "../../process/box.ts";
import type { Build, BuildRequest, SourceFile } from "../language.ts";
import { EXECUTABLE, SOURCE_STEM } from "./layout.ts";
import { staticBytes } from "./static-data.ts";

/** Past this, linking or loading fails, whether or not the memory is ever touched. */
const MAX_STATIC_BYTES = 2048 * MEGABYTE;
const SOURCE_NAME = new RegExp(`(?:/\\S*/|\\./)?${SOURCE_STEM}\\.\\w+`, "g");
const SOURCE_LINE = new RegExp(`${SOURCE_STEM}\\.\\w+:([1-9]\\d*)`);

export const TOO_MUCH_STATIC_DATA: Fault = {
  verdict: "memory-limit",
  message: `its global arrays take more than ${formatBytes(MAX_STATIC_BYTES)}`,
};

/** The solution under the name that it is compiled by, and its helpers under their own. */
export function solutionFiles({ helpers }: BuildRequest, extension: string, text: string): Files {
  return { ...Object.fromEntries(helpers.map(({ name, text }) => [name, text])), [SOURCE_STEM + extension]: text };
}

function withOwnName(text: string, source: SourceFile): string {
  return text.replace(SOURCE_NAME, () => source.name);
}

/** The first line of the solution's own file that a log or a stack trace names. */
export function firstOwnLine(text: string): number | undefined {
  const line = SOURCE_LINE.exec(text)?.[1];
  return line === undefined ? undefined : Number(line);
}

/** An error in what was added after the file is put on its last line. */
export function compileFault(log: string, source: SourceFile): Fault {
  const named = firstOwnLine(log);
  const line = named && Math.min(named, source.text.split("\n").length);
  return { verdict: "compile-error", message: clipLines(withOwnName(log, source), 20), line };
}

export function finishBuild(files: Files): Build {
  return staticBytes(files[EXECUTABLE]) > MAX_STATIC_BYTES ? { fault: TOO_MUCH_STATIC_DATA } : { files };
}
