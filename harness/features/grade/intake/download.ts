import { printableLine } from "../../../problem/model/text.ts";
import { languageOf } from "../../../runtime/languages/registry.ts";
import { byName, shownName } from "../file-names.ts";
import type { Entry } from "./entry.ts";
import { isZip } from "./entry.ts";
import type { LmsIdentity, LmsName } from "./lms-names.ts";
import { canvasName, moodleName } from "./lms-names.ts";

/** A folder, file or zip that a student handed in. */
export interface Piece {
  entry: Entry;
  /** What its author called it. Empty for the submission's own folder or zip. */
  path: string;
  /** As in `LmsName`. */
  upload?: number | undefined;
  isTyped?: boolean | undefined;
}

export interface Identity {
  id: string;
  /** Absent where only the id is known. */
  name?: string | undefined;
  identity?: LmsIdentity | undefined;
}

export interface Submission extends Identity {
  pieces: Piece[];
}

type IsOnRoster = (number: string) => boolean;

const MAX_WRAPPERS = 3;
const isFolderLike = ({ kind }: Entry): boolean => kind !== "file";
const withoutZip = (name: string): string => name.replace(/\.zip$/i, "");

export function visibleIn(folder: Entry): Entry[] {
  return folder.children().filter(({ name }) => !/^\.|^(__MACOSX|Thumbs\.db|desktop\.ini)$/.test(name));
}

/** Names such as `hw_2027_01_ada` look like Canvas's by chance. Its own are mostly files, each with an id of its own. */
function canvasNames(entries: Entry[], isOnRoster: IsOnRoster): Map<Entry, LmsName> {
  const names = new Map<Entry, LmsName>();
  const uploads = new Map<string, string>();
  for (const entry of entries) {
    const found = canvasName(entry.name, isOnRoster);
    if (!found) continue;
    const [key, stem] = [`${found.number} ${found.upload}`, found.original.replace(/\..*|\s.*/s, "")];
    if (!found.isTyped && (uploads.get(key) ?? stem) !== stem) return new Map();
    if (!found.isTyped) uploads.set(key, stem);
    names.set(entry, found);
  }
  const otherFolders = entries.filter((entry) => isFolderLike(entry) && !names.has(entry));
  return [...names.keys()].some(({ kind }) => kind === "file") && names.size >= otherFolders.length ? names : new Map();
}

/** Those of the entries that Canvas or Moodle named. */
export function lmsNames(entries: Entry[], isOnRoster: IsOnRoster = () => false): Map<Entry, LmsName> {
  const moodle = entries.flatMap((entry): [Entry, LmsName][] => {
    const found = moodleName(entry.name, isFolderLike(entry));
    return found ? [[entry, found]] : [];
  });
  return moodle.length > 0 ? new Map(moodle) : canvasNames(entries, isOnRoster);
}

/** Unpacking and zipping again each tend to put a folder round a download. */
export function unwrapped(entries: Entry[], isZipped: boolean): Entry[] {
  let inner = entries;
  for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
    const [only, other] = inner.filter(isFolderLike);
    if (only?.kind !== "folder" || other || lmsNames(inner).size > 0) break;
    inner = visibleIn(only);
    const students = new Set([...lmsNames(inner).values()].map(({ number }) => number));
    if (students.size > (isZipped ? 0 : 1)) return inner;
    const isClass = inner.filter((entry) => isFolderLike(entry) || isZip(entry)).length > 1;
    if (isZipped && isClass && !inner.some(({ name, kind }) => kind === "file" && languageOf(name))) return inner;
  }
  return entries;
}

export function lmsSubmission(parts: [Entry, LmsName][]): Submission {
  const uploaded = parts.filter(([, { isTyped }]) => !isTyped);
  const leading = uploaded.length > 0 ? uploaded : parts;
  // A student's folder gives the id, as it does in a class that no LMS named.
  const [entry, lead] = leading.find(([own]) => isFolderLike(own)) ?? (leading[0] as [Entry, LmsName]);
  const { lms, number, feedbackPrefix } = lead;
  const newest = parts.map(([, name]) => name).reduce((a, b) => ((b.upload ?? 0) > (a.upload ?? 0) ? b : a));
  return {
    id: isFolderLike(entry) ? entry.name : lead.id,
    name: shownName(lead.name === "anon" || !lead.name ? lead.id : lead.name).normalize(),
    identity: { lms, number, feedbackPrefix, isLate: newest.isLate },
    pieces: parts.map(([own, { original, upload, isTyped }]) => ({ entry: own, path: original, upload, isTyped })),
  };
}

/** A name that is spelled out in reports could be what another folder is really called. */
function withShownIds(submissions: Submission[]): Submission[] {
  const taken = new Set(submissions.map(({ id }) => id));
  const ids = new Set<string>();
  return submissions.map((submission) => {
    let id = shownName(submission.id);
    const isSpelledOut = printableLine(submission.id) !== submission.id;
    while (ids.has(printableLine(id)) || (isSpelledOut && taken.has(printableLine(id)))) id += "~";
    ids.add(printableLine(id));
    return { ...submission, id };
  });
}

/** Sorts the top of a download by student. `others` are the names that are nobody's. */
export function classIn(all: Entry[], isOnRoster: IsOnRoster): { submissions: Submission[]; others: string[] } {
  const entries = all.toSorted((a, b) => byName(a.name, b.name));
  const names = lmsNames(entries, isOnRoster);
  const folders = new Set(entries.filter(isFolderLike).map(({ name }) => name));
  const students = new Map<string, [Entry, LmsName][]>();
  const plain: Submission[] = [];
  const others: string[] = [];
  for (const entry of entries) {
    const found = names.get(entry);
    const isOwnZip = isZip(entry) && names.size === 0 && !folders.has(withoutZip(entry.name));
    if (found) students.set(found.number, [...(students.get(found.number) ?? []), [entry, found]]);
    else if (isFolderLike(entry)) plain.push({ id: entry.name, pieces: [{ entry, path: "" }] });
    else if (isOwnZip) plain.push({ id: withoutZip(entry.name), pieces: [{ entry, path: "" }] });
    else others.push(entry.name);
  }
  const submissions = [...plain, ...[...students.values()].map(lmsSubmission)].sort((a, b) => byName(a.id, b.id));
  return { submissions: withShownIds(submissions), others };
}
