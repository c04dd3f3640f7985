import { extname } from "node:path";
import { mapConcurrently } from "../../../engine/judge/pool.ts";
import { messageOf } from "../../../problem/model/diagnostic.ts";
import { formatBytes } from "../../../problem/model/quantity.ts";
import { clip, someOf } from "../../../problem/model/text.ts";
import type { SourceFile } from "../../../runtime/languages/language.ts";
import { findLanguage } from "../../../runtime/languages/registry.ts";
import { shownName } from "../file-names.ts";
import type { Absence } from "./absence.ts";
import { explainAbsence } from "./absence.ts";
import type { Settled } from "./assign-files.ts";
import { assignFiles, unclaimed } from "./assign-files.ts";
import type { Chosen, Doubt, Sources } from "./choose-file.ts";
import { languageAt, pathsOf } from "./choose-file.ts";
import type { Sought } from "./clues.ts";
import type { ListedFile, Listing } from "./listing.ts";
import { plainPath } from "./plain-names.ts";
import { helpersOf, isNotebook, maxBytesOf, readText } from "./read-source.ts";

const MAX_EXCERPTS = 3;
const MAX_EXCERPT_LENGTH = 3000;

/** A problem's solution, as it is to be judged. */
export interface Work {
  verdict?: undefined;
  path: string;
  location: string;
  extension: string;
  text: string;
  helpers: SourceFile[];
  /** What was chosen and why, where that is not plain from the file's name. */
  note?: string | undefined;
  doubt?: Doubt | undefined;
}

export type Found = Work | Absence;

/** The teacher's word on one student's files. */
export interface FileDecisions {
  /** By problem id. `none` says that no file was meant for it. */
  files?: Record<string, string> | undefined;
  /** For a file whose name does not tell. */
  language?: string | undefined;
}

function sourcesIn({ files }: Listing): Sources {
  const texts = new Map<ListedFile, Promise<string>>();
  return {
    files: files.filter((file) => file.entry.kind === "file" && !file.ofCourse && languageAt(file)),
    textOf(file) {
      if (!texts.has(file))
        texts.set(
          file,
          readText(file).catch(() => ""),
        );
      return texts.get(file) as Promise<string>;
    },
  };
}

async function readWork(chosen: Chosen, file: ListedFile, listing: Listing, given: string | undefined): Promise<Found> {
  const { path, entry } = file;
  const open = (message: string): Absence => ({ verdict: "missing", message, doubt: { kind: "open", candidates: [] } });
  const language = languageAt(file) ?? findLanguage(given ?? "");
  if (!language) return open(`the name of ${path} does not tell its language; add \`language\` to the decision`);
  const extension = languageAt(file) ? extname(plainPath(path)).toLowerCase() : (language.extensions[0] as string);
  try {
    if (entry.size() > maxBytesOf(path))
      return open(`${path} is over ${formatBytes(maxBytesOf(path))}, too large to judge`);
    const text = await readText(file);
    const helpers = await helpersOf(file, text, language, listing.files);
    const note = chosen.note ?? (plainPath(path) === path ? undefined : `graded ${shownName(path)}`);
    // A cell that was never meant to run can fail a notebook.
    const doubt = isNotebook(path) ? ({ kind: "guess", candidates: pathsOf([file]) } as const) : chosen.doubt;
    return {
      path,
      location: entry.location,
      extension,
      text,
      helpers,
      note,
      doubt: chosen.isSettled ? undefined : doubt,
    };
  } catch (error) {
    const message = `${path} cannot be read: ${messageOf(error)}`;
    // What is wrong inside a student's zip or notebook would be just as wrong on the next run.
    return file.isZipped || isNotebook(path) ? open(message) : { verdict: "judge-error", message };
  }
}

async function withExcerpts(found: Found, { files }: Listing, { textOf }: Sources): Promise<Found> {
  const { doubt } = found;
  if (doubt?.kind !== "open") return found;
  const shown = files.filter(({ path }) => doubt.candidates.includes(shownName(path))).slice(0, MAX_EXCERPTS);
  // A slice would keep the whole text alive.
  const excerpts = await mapConcurrently(shown, 1, async (file) => ({
    name: shownName(file.path),
    text: String(Buffer.from(clip(await textOf(file), MAX_EXCERPT_LENGTH))),
  }));
  // What was typed is HTML, which can be read but not graded.
  const candidates = doubt.candidates.filter(
    (path) => !shown.some((file) => file.isTyped && shownName(file.path) === path),
  );
  return { ...found, doubt: { ...doubt, candidates, excerpts } };
}

/** For each problem, the file that answers it, or why there is none. */
export async function findWork(listing: Listing, all: Sought[], decisions: FileDecisions = {}): Promise<Found[]> {
  const sources = sourcesIn(listing);
  const asked = all.map(({ assigned }) => decisions.files?.[assigned.id]);
  const settled = asked.map((path): Settled => {
    const isMeant = (file: ListedFile): boolean => shownName(file.path).normalize() === path?.normalize();
    return path === undefined
      ? undefined
      : (listing.files.find((file) => file.entry.kind === "file" && isMeant(file)) ?? "none");
  });
  const chosen = await assignFiles(all, settled, sources);
  // The teacher's word on one problem settles nothing about another.
  const hasWork = chosen.some((one, index) => one?.file && asked[index] === undefined);
  const found = await mapConcurrently(all, 1, async (sought, index): Promise<Found> => {
    const [one, path] = [chosen[index], asked[index]];
    if (one?.file) return readWork({ ...one, isSettled: path !== undefined }, one.file, listing, decisions.language);
    if (path === "none") return { verdict: "missing", message: "the teacher found no file for this problem" };
    if (path !== undefined) {
      const doubt: Doubt = { kind: "open", candidates: pathsOf(sources.files) };
      return { verdict: "missing", message: `the teacher chose ${path}, which is not in the submission`, doubt };
    }
    if (one?.doubt)
      return {
        verdict: "missing",
        message: `several files match: ${someOf(one.doubt.candidates)}; keep only one`,
        doubt: one.doubt,
      };
    return explainAbsence(sought, listing, await unclaimed(all, chosen, sources), hasWork);
  });
  return mapConcurrently(found, 1, (one) => withExcerpts(one, listing, sources));
}
