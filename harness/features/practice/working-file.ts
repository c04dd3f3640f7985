import { statSync } from "node:fs";
import { basename, join } from "node:path";
import {
  canonicalPath,
  isLearnersFile,
  isPackaged,
  isUntouched,
  sourceDigest,
  stubOf,
} from "../../engine/judge/attempts.ts";
import { readSolution, SOURCE_EXTENSIONS } from "../../engine/judge/solution.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { nameKey } from "../../problem/model/problem.ts";
import { listWords } from "../../problem/model/text.ts";
import type { Language } from "../../runtime/languages/language.ts";
import { findLanguage, LANGUAGES, languageOf } from "../../runtime/languages/registry.ts";
import { beyondLanguage } from "../../runtime/languages/task-types.ts";
import { listProblems } from "../../runtime/workspace/problem-entries.ts";
import { loadProblem } from "../../runtime/workspace/problems.ts";
import { STARTED_FILE, solutionsIn } from "../../runtime/workspace/solutions.ts";
import { listFolder, problemFolders, type Workspace } from "../../runtime/workspace/workspace.ts";
import { writeNewFile } from "../../runtime/workspace/write-file.ts";
import type { PracticeHistory } from "./practice-history.ts";
import { statusOf } from "./problem-progress.ts";

/** The file that the learner edits. */
export interface WorkingFile {
  file: string;
  language: Language;
  /** Whether the stub was written just now. */
  isNew: boolean;
}

export const STUB_LANGUAGES: Language[] = LANGUAGES.filter(({ functions }) => functions);

export function stubLanguageNamed(name: string): Language {
  const found = findLanguage(name);
  if (found?.functions) return found;
  const known = STUB_LANGUAGES.map(({ id }) => id);
  throw new UserError({ message: `there are no stubs in \`${name}\``, help: `give --lang ${listWords(known, "or")}` });
}

/** Newest first, by when each was last saved or started. */
function byRecency(files: string[], { entries }: PracticeHistory): string[] {
  const started = new Map(entries.flatMap((entry) => (entry.kind === "start" ? [[entry.file, entry.at]] : [])));
  const touched = (file: string): number => Math.max(statSync(file).mtimeMs, started.get(canonicalPath(file)) ?? 0);
  return files.toSorted((a, b) => touched(b) - touched(a));
}

function workspaceFiles(workspace: Workspace): Map<string, string> {
  const folders = new Set(listFolder(join(workspace.root, "solutions")).map(nameKey));
  return new Map(
    listProblems(workspace)
      .filter(({ id }) => folders.has(nameKey(id)))
      .flatMap(({ id }) =>
        solutionsIn(workspace.root, id, SOURCE_EXTENSIONS)
          .filter((file) => !isPackaged(file))
          .map((file) => [file, id]),
      ),
  );
}

/** The problem of this workspace that the learner touched last. */
export async function currentProblem(workspace: Workspace, history: PracticeHistory): Promise<Problem | undefined> {
  const ids = workspaceFiles(workspace);
  const problems = new Map<string, Problem>();
  for (const file of byRecency([...ids.keys()], history)) {
    const id = ids.get(file) ?? "";
    const problem = problems.get(id) ?? (await loadProblem(workspace, id));
    problems.set(id, problem);
    if (isLearnersFile(problem, file)) return problem;
  }
  return undefined;
}

/** The one last started with; where there is no history, the one that the workspace's stubs are in. */
export function usualLanguage(workspace: Workspace, history: PracticeHistory): Language {
  const remembered = history.entries.findLast((entry) => entry.kind === "start")?.language;
  const inWorkspace = (): Language | undefined => {
    const started = [...workspaceFiles(workspace).keys()].filter((file) => STARTED_FILE.test(basename(file)));
    return byRecency(started, history)
      .map(languageOf)
      .find((language) => language?.functions);
  };
  return STUB_LANGUAGES.find(({ id }) => id === remembered) ?? inWorkspace() ?? stubLanguageNamed("ts");
}

/** Counts runs as well as starts, for someone who brings files of their own. */
export function lastLanguage(workspace: Workspace, history: PracticeHistory): Language {
  const used = history.entries.findLast((entry) => entry.kind === "start" || entry.kind === "attempt")?.language;
  return findLanguage(used ?? "") ?? usualLanguage(workspace, history);
}

/** Newest first. */
export function learnersFiles(workspace: Workspace, problem: Problem, history: PracticeHistory): string[] {
  const files = solutionsIn(workspace.root, problem.id, SOURCE_EXTENSIONS);
  return byRecency(
    files.filter((file) => isLearnersFile(problem, file)),
    history,
  );
}

export interface StartOptions {
  /** Left out, the usual one. */
  language?: Language | undefined;
  /** It is to be reviewed, even if it is not due yet. */
  isReview?: boolean | undefined;
  /** Begin from a stub, whatever has been written. */
  isFresh?: boolean | undefined;
}

/** A review starts from a blank page, so a solution that stands accepted is left as it is. */
async function needsNewStub(
  problem: Problem,
  file: string,
  history: PracticeHistory,
  { isReview, isFresh }: StartOptions,
): Promise<boolean> {
  if (isFresh) return !isUntouched(problem.task, await readSolution(problem, file));
  const progress = history.progressOf(problem.id);
  const last = progress.lastAttempts.get(canonicalPath(file));
  if (!(isReview || statusOf(progress, Date.now()) === "due") || last?.verdict !== "accepted") return false;
  return last.source === sourceDigest(await readSolution(problem, file));
}

/** The learner's `mine` file in that language or their usual one, written as a stub if there is none. */
export async function startFile(
  workspace: Workspace,
  problem: Problem,
  history: PracticeHistory,
  options: StartOptions = {},
): Promise<WorkingFile> {
  const language = options.language ?? usualLanguage(workspace, history);
  const beyond = beyondLanguage(problem.task, language);
  if (beyond !== undefined) {
    const able = STUB_LANGUAGES.filter((other) => !beyondLanguage(problem.task, other)).map(({ id }) => id);
    throw new UserError({
      message: `${language.title} cannot hold the ${beyond} that ${problem.id} uses`,
      help: `give --lang ${listWords(able, "or")}`,
    });
  }
  const existing = learnersFiles(workspace, problem, history).find(
    (file) => STARTED_FILE.test(basename(file)) && languageOf(file) === language,
  );
  if (existing && !(await needsNewStub(problem, existing, history, options)))
    return { file: existing, language, isNew: false };
  return { file: writeOwnFile(workspace, problem, language, stubOf(problem.task, language)), language, isNew: true };
}

export function solutionsFolder({ root }: Workspace, { id }: Problem): string {
  return problemFolders(root, "solutions", id)[0] ?? join(root, "solutions", id);
}

/** Under the first of the names `mine`, `mine-2` and so on that is free. */
export function writeOwnFile(workspace: Workspace, problem: Problem, language: Language, text: string): string {
  const folder = solutionsFolder(workspace, problem);
  for (let copy = 1; ; copy++) {
    const file = join(folder, `mine${copy === 1 ? "" : `-${copy}`}${language.extensions[0]}`);
    if (writeNewFile(file, text)) return file;
  }
}

/** The learner's latest file for the problem under any name, or else `startFile`. */
export async function resumeFile(
  workspace: Workspace,
  problem: Problem,
  history: PracticeHistory,
  options: StartOptions = {},
): Promise<WorkingFile> {
  const asked = options.language;
  const file = learnersFiles(workspace, problem, history).find((own) => !asked || languageOf(own) === asked);
  const language = file === undefined ? undefined : languageOf(file);
  if (file && language && !(await needsNewStub(problem, file, history, options)))
    return { file, language, isNew: false };
  return startFile(workspace, problem, history, { ...options, language: language?.functions ? language : asked });
}

/** Starts the clock, and makes this the current file and the usual language. */
export function noteStart(
  history: PracticeHistory,
  problem: Problem,
  { file, language }: Omit<WorkingFile, "isNew">,
): void {
  history.add({ kind: "start", problem: problem.id, file: canonicalPath(file), language: language.id });
}
