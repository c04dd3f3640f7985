import { someOf } from "../../../problem/model/text.ts";
import type { Language, SourceFile } from "../../../runtime/languages/language.ts";
import { languageOf } from "../../../runtime/languages/registry.ts";
import { shownName } from "../file-names.ts";
import type { Sought } from "./clues.ts";
import { defines, MAX_FILES_READ } from "./clues.ts";
import type { ListedFile } from "./listing.ts";
import { plainPath, spellingsOf } from "./plain-names.ts";
import { preferred } from "./prefer.ts";

/** How sure kata is that it has the file that was meant, or that there is none. */
export interface Doubt {
  /**
   * `rival`: a rule chose between files that differ. `guess`: only a weak clue led to the file. `open`: none was
   * judged, though one may have been meant.
   */
  kind: "rival" | "guess" | "open";
  /** The paths that the teacher might name. */
  candidates: string[];
  /** The beginnings of the first few of an `open` doubt's, for the teacher to choose by. */
  excerpts?: SourceFile[] | undefined;
}

export interface Chosen {
  /** Absent if several are equally likely. */
  file?: ListedFile | undefined;
  note?: string | undefined;
  /** The teacher named it. */
  isSettled?: boolean | undefined;
  doubt?: Doubt | undefined;
}

/** The student's own source files. */
export interface Sources {
  files: ListedFile[];
  /** Empty for one that cannot be read. */
  textOf(file: ListedFile): Promise<string>;
}

const MAX_CANDIDATES = 10;

export const pathsOf = (files: ListedFile[]): string[] =>
  files
    .map(({ path }) => shownName(path))
    .sort()
    .slice(0, MAX_CANDIDATES);

export const languageAt = ({ path }: ListedFile): Language | undefined => languageOf(plainPath(path));

export async function filesThat(
  files: ListedFile[],
  { textOf }: Sources,
  test: (language: Language, text: string) => Promise<boolean> | boolean,
): Promise<ListedFile[]> {
  const passing: ListedFile[] = [];
  for (const file of files.slice(0, MAX_FILES_READ))
    if (await test(languageAt(file) as Language, await textOf(file))) passing.push(file);
  return passing;
}

/** Those that the first of the problem's rules to find any finds. `part-2.py` is no copy of `part.py` if it is a problem's. */
export function namedFor({ rules, otherRules }: Sought, files: ListedFile[], takesCopies = false): ListedFile[] {
  const isNamed = (path: string): boolean => [...rules, ...otherRules].some((rule) => rule(path));
  const names = files.map(({ path }) => (takesCopies && spellingsOf(path).find(isNamed)) || path);
  const found = rules.map((rule) => files.filter((_, index) => rule(names[index] ?? "")));
  return found.find(({ length }) => length > 0) ?? [];
}

/** `file`, with a word on the others that might have been meant and do not have the same text. */
async function notingRivals(file: ListedFile, all: ListedFile[], reason: string, sources: Sources): Promise<Chosen> {
  const text = all.length > 1 ? (await sources.textOf(file)).trim() : "";
  const others = all.filter((other) => other !== file);
  const rivals = await filesThat(others, sources, (_, own) => own.trim() !== text);
  if (rivals.length === 0) return { file };
  const note = `graded ${shownName(file.path)}, which ${reason}, and not ${someOf(pathsOf(rivals))}`;
  // Canvas's order of uploads leaves no doubt.
  const isCertain = rivals.every(({ upload = 0 }) => upload < (file.upload ?? 0));
  return { file, note, doubt: isCertain ? undefined : { kind: "rival", candidates: pathsOf([file, ...rivals]) } };
}

/** One of several files that all have a claim. */
export async function chooseAmong(all: ListedFile[], sought: Sought, sources: Sources): Promise<Chosen> {
  // A newer upload wins even if it is broken: it is what the student handed in.
  const isVersions = new Set(all.map(({ path }) => plainPath(path))).size === 1 && all[0]?.upload !== undefined;
  const defining = all.length > 1 && !isVersions ? await definers(all, sought, sources) : [];
  const candidates = defining.length > 0 ? defining : all;
  const { files, reason = "has the function" } = preferred(candidates);
  const [first] = files as [ListedFile];
  const chosen = await notingRivals(first, files, reason, sources);
  if (chosen.note) return { doubt: { kind: "open", candidates: pathsOf(files) } };
  return notingRivals(first, candidates, reason, sources);
}

export function definers(files: ListedFile[], sought: Sought, sources: Sources): Promise<ListedFile[]> {
  return filesThat(files, sources, (language, text) => defines(sought, language, text));
}

/** Undefined if no file has the problem's name, even with a copy's mark or a second extension taken off. */
export async function chooseByName(sought: Sought, sources: Sources): Promise<Chosen | undefined> {
  const alike = namedFor(sought, sources.files, true);
  const inPlainSight = sources.files.filter(({ path, isZipped, upload }) => languageOf(path) && !isZipped && !upload);
  const [exact, second] = namedFor(sought, inPlainSight);
  // The one file with the very name always stands, so that a folder's mark never shifts to a neighbour of it.
  if (exact && !second) return notingRivals(exact, alike, "has the problem's name", sources);
  return alike.length > 0 ? chooseAmong(alike, sought, sources) : undefined;
}
