import { posix } from "node:path";
import { someOf } from "../../../problem/model/text.ts";
import type { Language } from "../../../runtime/languages/language.ts";
import { outlineOf } from "../../../runtime/languages/outline.ts";
import { shownName } from "../file-names.ts";
import type { Chosen, Sources } from "./choose-file.ts";
import { chooseAmong, chooseByName, definers, filesThat, languageAt, namedFor, pathsOf } from "./choose-file.ts";
import type { Sought } from "./clues.ts";
import { couldBeWork, entryNames, isRunnableAs, MAX_FILES_READ, mentions, numberIn } from "./clues.ts";
import type { ListedFile } from "./listing.ts";
import { plainPath } from "./plain-names.ts";
import { helpersOf } from "./read-source.ts";

/** What the teacher has decided for a problem: a file, or that there is none. */
export type Settled = ListedFile | "none" | undefined;

const withNote = (chosen: Chosen, reason: string): Chosen =>
  chosen.file && !chosen.note ? { ...chosen, note: `graded ${shownName(chosen.file.path)}, ${reason}` } : chosen;

/** The source files that are no problem's yet, nor a helper or another version of one that is. */
export async function unclaimed(
  all: Sought[],
  chosen: (Chosen | undefined)[],
  sources: Sources,
): Promise<ListedFile[]> {
  const taken = chosen.flatMap((one) => one?.file ?? []);
  const answered = all.filter((_, index) => chosen[index] && !sharesEntry(all, index));
  const claimed = new Set([...taken, ...answered.flatMap((sought) => namedFor(sought, sources.files, true))]);
  const free = sources.files.filter((file) => couldBeWork(file.path) && !claimed.has(file));
  const imported = new Set<string>();
  for (const file of free.length > 0 ? [...taken, ...free].slice(0, MAX_FILES_READ) : []) {
    const language = languageAt(file);
    const names = language?.helperCandidates?.(await outlineOf(language, await sources.textOf(file))) ?? [];
    const own = plainPath(file.path);
    for (const path of names.map((name) => posix.join(posix.dirname(own), name))) if (path !== own) imported.add(path);
  }
  let left = free.filter(({ path }) => !imported.has(plainPath(path)));
  for (const sought of answered) {
    const copies = await definers(left, sought, sources);
    left = left.filter((file) => !copies.includes(file));
  }
  return filesThat(left, sources, (_, text) => text.trim() !== "");
}

function sharesEntry(all: Sought[], index: number): boolean {
  const [name] = entryNames(all[index] as Sought);
  return all.some((other, place) => place !== index && name !== undefined && entryNames(other)[0] === name);
}

async function chooseByFunction(sought: Sought, taken: ListedFile[], sources: Sources): Promise<Chosen | undefined> {
  const files = await definers(
    sources.files.filter(({ path }) => couldBeWork(path)),
    sought,
    sources,
  );
  // Another problem's file may hold an unfinished copy of this function.
  const own = files.filter((file) => !taken.some(({ path }) => plainPath(path) === plainPath(file.path)));
  const candidates = own.length > 0 ? own : files;
  if (candidates.length === 0 || sought.task.kind === "text") return undefined;
  return withNote(await chooseAmong(candidates, sought, sources), "which has the problem's function");
}

/** A file with the problem's name may be the bare stub, or an early try, with the work under another name. */
async function withOtherDefiners(
  chosen: Chosen,
  sought: Sought,
  taken: ListedFile[],
  sources: Sources,
): Promise<Chosen> {
  const { file, doubt } = chosen;
  const versions = new Set([...taken, ...namedFor(sought, sources.files, true)].map(({ path }) => plainPath(path)));
  const others = sources.files.filter(({ path }) => couldBeWork(path) && !versions.has(plainPath(path)));
  if (!file || (others.length === 0 && !doubt)) return chosen;
  const text = (await sources.textOf(file)).trim();
  const helpers = new Set(
    (await helpersOf(file, text, languageAt(file) as Language, others).catch(() => [])).map((one) => one.text),
  );
  const differing = await filesThat(others, sources, (_, own) => own.trim() !== text && !helpers.has(own));
  const rivals = pathsOf(await definers(differing, sought, sources));
  if (rivals.length === 0 && !doubt) return chosen;
  const hasFunction = sought.task.kind === "text" || (await definers([file], sought, sources)).length > 0;
  return {
    file,
    note: chosen.note ?? `graded ${shownName(file.path)}, which has the problem's name, and not ${someOf(rivals)}`,
    doubt: {
      kind: hasFunction ? "rival" : "guess",
      candidates: [...(doubt?.candidates ?? pathsOf([file])), ...rivals],
    },
  };
}

async function guess(all: Sought[], index: number, free: ListedFile[], sources: Sources): Promise<Chosen | undefined> {
  const sought = all[index] as Sought;
  // The teacher has said what the file is called.
  if (sought.assigned.file !== undefined) return undefined;
  const isAnothers = (path: string): boolean => all.some((other) => other !== sought && mentions(other, path));
  const clues: [reason: string, test: (path: string) => boolean][] = [
    ["whose name is like the problem's", (path) => mentions(sought, path) && !isAnothers(path)],
    [`whose name says that it is problem ${index + 1}`, (path) => all.length > 1 && numberIn(path) === index + 1],
    ["the only file that could be meant", () => all.length === 1],
  ];
  for (const [place, [reason, test]] of clues.entries()) {
    const fitting = free.filter(({ path }) => test(path));
    // A file that is named for the problem deserves its compile error.
    const files =
      place === 0
        ? fitting
        : await filesThat(fitting, sources, (language, text) => isRunnableAs(sought, language, text));
    if (files.length === 0) continue;
    const chosen = withNote(await chooseAmong(files, sought, sources), reason);
    return chosen.file ? { ...chosen, doubt: { kind: "guess", candidates: pathsOf(files) } } : chosen;
  }
  return undefined;
}

/** Each problem's file: as the teacher says, else by its name, else by the function in it, else by a weaker clue. */
export async function assignFiles(
  all: Sought[],
  settled: Settled[],
  sources: Sources,
): Promise<(Chosen | undefined)[]> {
  const chosen: (Chosen | undefined)[] = [];
  const fill = async (choose: (sought: Sought, index: number) => Promise<Chosen | undefined>): Promise<void> => {
    for (const [index, sought] of all.entries())
      if (settled[index] !== "none") chosen[index] ??= await choose(sought, index);
  };
  await fill(async (sought, index) => {
    const file = settled[index];
    return typeof file === "object" ? withNote({ file }, "as the teacher chose") : chooseByName(sought, sources);
  });
  const taken = chosen.flatMap((one) => one?.file ?? []);
  for (const [index, one] of chosen.entries())
    if (one && !settled[index]) chosen[index] = await withOtherDefiners(one, all[index] as Sought, taken, sources);
  // A function that two problems share says nothing about which of them a file is for.
  await fill(async (sought, index) => (sharesEntry(all, index) ? undefined : chooseByFunction(sought, taken, sources)));
  await fill(async (_, index) => guess(all, index, await unclaimed(all, chosen, sources), sources));
  return chosen;
}
