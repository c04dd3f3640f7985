import { type Dirent, existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { decodeBytes, encodeBytes } from "../../problem/model/bytes.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { printable } from "../../problem/model/text.ts";

// An archive made on Windows unpacks to names that are not UTF-8, which Node would turn into names of no file. Paths
// here keep such bytes the way `decodeBytes` does, and go to the file system through `encodeBytes`.

export interface FolderEntry {
  name: string;
  type: Pick<Dirent, "isFile" | "isDirectory" | "isSymbolicLink">;
}

export function readFolder(folder: string): FolderEntry[] {
  return readdirSync(encodeBytes(folder), { withFileTypes: true, encoding: "buffer" }).map((entry) => ({
    name: decodeBytes(entry.name),
    type: entry,
  }));
}

/** Bytes that are not UTF-8 are spelled out, as in `Ren\xe9`, so that names which differ still do. */
export function shownName(name: string): string {
  return name.replace(/\p{Cs}/gu, printable);
}

let collator: Intl.Collator | undefined;

/** With 2 before 10. */
export function byName(one: string, other: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(one, other);
}

/** The real path of something that may not exist yet. */
export function realPath(path: string): string {
  const full = resolve(path);
  return existsSync(encodeBytes(full)) || full === dirname(full)
    ? decodeBytes(realpathSync.native(encodeBytes(full), "buffer"))
    : join(realPath(dirname(full)), basename(full));
}

/** The path that a command line meant. Node has put U+FFFD for the bytes in it that are not UTF-8. */
export function recoverPath(given: string): string {
  if (!given.includes("\ufffd")) return existsSync(given) ? decodeBytes(realpathSync.native(given, "buffer")) : given;
  const parent = recoverPath(dirname(given));
  const fitting = (existsSync(encodeBytes(parent)) ? readFolder(parent) : [])
    .map(({ name }) => name)
    .filter((name) => encodeBytes(name).toString() === basename(given));
  if (fitting.length < 2) return join(parent, fitting[0] ?? basename(given));
  throw new UserError({
    message: `${given} is not UTF-8, and could mean ${fitting.map(shownName).join(" or ")}`,
    help: "change to the folder and name it as `.`, or grade the folder above it with --each",
  });
}
