import { extname, posix } from "node:path";
import { formatBytes, MEGABYTE } from "../../../problem/model/quantity.ts";
import type { Language, SourceFile } from "../../../runtime/languages/language.ts";
import { decodeSource, followImports, MAX_SOURCE_BYTES } from "../../../runtime/languages/sources.ts";
import type { ListedFile } from "./listing.ts";
import { copyNumber, plainPath, spellingsOf } from "./plain-names.ts";

/** Notebooks hold their plots too. */
const MAX_NOTEBOOK_BYTES = 20 * MEGABYTE;
const MAX_HELPER_BYTES = 4 * MEGABYTE;

export const isNotebook = (path: string): boolean => /\.ipynb$/i.test(path);
export const maxBytesOf = (path: string): number => (isNotebook(path) ? MAX_NOTEBOOK_BYTES : MAX_SOURCE_BYTES);

/** The code cells in order. A line that is a command to the notebook becomes a comment. */
function notebookCode(text: string): string {
  const { cells } = JSON.parse(text) as { cells: { cell_type: string; source: string | string[] }[] };
  const code = cells.filter((cell) => cell.cell_type === "code").map(({ source }) => [source].flat().join(""));
  const joined = `${code.join("\n\n")}\n`.replace(/^[%!]/gm, "# $&");
  if (joined.length > MAX_SOURCE_BYTES) throw new Error(`its code is over ${formatBytes(MAX_SOURCE_BYTES)}`);
  return joined;
}

export async function readText({ path, entry }: ListedFile): Promise<string> {
  const { text } = decodeSource(path, await entry.read(maxBytesOf(path)));
  return isNotebook(path) ? notebookCode(text) : text;
}

/** The files of the submission that this one imports, under the names that it imports them by. */
export function helpersOf(
  file: ListedFile,
  text: string,
  language: Language,
  all: ListedFile[],
): Promise<SourceFile[]> {
  const folder = posix.dirname(file.path);
  const byPath = new Map<string, ListedFile[]>();
  for (const other of all) {
    // A course may hand out a helper, but its solutions must not be one import away.
    const isAllowed = !other.ofCourse || (other.ofCourse === "copy" && other.entry.name.startsWith("_"));
    if (!isAllowed || other.entry.kind !== "file" || other === file) continue;
    for (const path of spellingsOf(other.path)) byPath.set(path, [...(byPath.get(path) ?? []), other]);
  }
  const ownName = posix.basename(plainPath(file.path));
  let room = MAX_HELPER_BYTES;
  return followImports({ name: ownName, text }, language, async (name) => {
    const path = posix.join(folder, name);
    const [helper] = (byPath.get(path) ?? []).toSorted(
      (a, b) =>
        (b.upload ?? 0) - (a.upload ?? 0) ||
        Number(b.path === path) - Number(a.path === path) ||
        copyNumber(b.path) - copyNumber(a.path),
    );
    const isNeutral = name === NEUTRAL_STEM + extname(name);
    if (!helper || isNeutral || helper.entry.size() > Math.min(room, maxBytesOf(helper.path))) return undefined;
    room -= helper.entry.size();
    return { name, text: await readText(helper) };
  });
}

/** Every file is judged under this name, so that identical files share a result and it names no one's file. */
export const NEUTRAL_STEM = "kata_submission";
