import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { MEGABYTE } from "../../problem/model/quantity.ts";
import type { ReadLog } from "../../problem/model/read-log.ts";
import { decodeText, readBounded } from "../store/text-file.ts";
import type { Language, SourceFile } from "./language.ts";
import { outlineOf } from "./outline.ts";

export const MAX_SOURCE_BYTES: number = MEGABYTE;
const MAX_HELPERS = 50;

/** A file in a legacy encoding is read as Latin-1, which keeps its code and at worst garbles its comments. */
export function decodeSource(name: string, bytes: Buffer): SourceFile {
  return { name, text: decodeText(bytes) ?? bytes.toString("latin1").replace(/\r\n?/g, "\n") };
}

export function readSource(file: string): SourceFile {
  return decodeSource(basename(file), readBounded(file, { maxBytes: MAX_SOURCE_BYTES }));
}

/** The files that a solution imports from its own folder or below, and those that they import, as `read` finds them. */
export async function followImports(
  source: SourceFile,
  language: Language,
  read: (name: string) => Promise<SourceFile | undefined>,
): Promise<SourceFile[]> {
  const found = [source];
  for (const importer of found) {
    for (const candidate of language.helperCandidates?.(await outlineOf(language, importer.text)) ?? []) {
      const name = posix.join(posix.dirname(importer.name), candidate);
      if (name.startsWith("../") || found.length > MAX_HELPERS || found.some((known) => known.name === name)) continue;
      const helper = await read(name);
      if (helper) found.push(helper);
    }
  }
  return found.slice(1);
}

/** A solution's helpers on the disk. Only regular files count, and never one of `forbidden`, which are real paths. */
export async function readHelpers(
  file: string,
  source: SourceFile,
  language: Language,
  forbidden: string[],
  log?: ReadLog,
): Promise<SourceFile[]> {
  const folder = realpathSync(dirname(file));
  return followImports(source, language, async (name) => {
    const path = join(folder, name);
    log?.note(path);
    if (!isRegularFile(path) || realpathSync(path) !== path || forbidden.includes(path)) return undefined;
    return decodeSource(name, readBounded(path, { maxBytes: MAX_SOURCE_BYTES, refuseLinks: true }));
  });
}

function isRegularFile(path: string): boolean {
  try {
    return lstatSync(path).isFile();
  } catch {
    return false;
  }
}
