import { posix } from "node:path";
import type { ListedFile } from "./listing.ts";
import { copyNumber, plainPath } from "./plain-names.ts";

const SET_ASIDE = /(^|[^a-z])(old|older|backups?|bak|drafts?|archived?|previous|unused|starter|template)([^a-z]|$)/i;

type Rank = (file: ListedFile) => number;

const nameOf = ({ path }: ListedFile): string => posix.basename(plainPath(path)).toLowerCase();

function least(files: ListedFile[], rank: Rank): ListedFile[] {
  const best = Math.min(...files.map(rank));
  return files.filter((file) => rank(file) === best);
}

/** Files of different names are not versions of each other, so each name keeps its own best. */
function leastOfEachName(files: ListedFile[], rank: Rank): ListedFile[] {
  const best = new Map<string, number>();
  for (const file of files) best.set(nameOf(file), Math.min(rank(file), best.get(nameOf(file)) ?? rank(file)));
  return files.filter((file) => rank(file) === best.get(nameOf(file)));
}

/** In order. No time on a file counts, since its author can set that. */
const PREFERENCES: [reason: string, narrow: (files: ListedFile[]) => ListedFile[]][] = [
  ["was uploaded last", (files) => leastOfEachName(files, ({ upload = 0 }) => -upload)],
  ["is not marked as old", (files) => least(files, ({ path }) => Number(SET_ASIDE.test(path)))],
  ["is nearest the top", (files) => least(files, ({ path }) => path.split("/").length)],
  ["is the latest copy by its name", (files) => leastOfEachName(files, ({ path }) => -copyNumber(path))],
];

/** The files that nothing tells apart, and the last thing that told them from the rest. */
export function preferred(candidates: ListedFile[]): { files: ListedFile[]; reason: string | undefined } {
  let [files, reason] = [candidates, undefined as string | undefined];
  for (const [words, narrow] of PREFERENCES) {
    const left = narrow(files);
    if (left.length < files.length) [files, reason] = [left, words];
  }
  return { files, reason };
}
