import { basename, join } from "node:path";
import { canonicalPath, isUntouched, sourceDigest, stubOf } from "../../engine/judge/attempts.ts";
import { readSolution } from "../../engine/judge/solution.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { listWords } from "../../problem/model/text.ts";
import type { Language } from "../../runtime/languages/language.ts";
import { languageOf } from "../../runtime/languages/registry.ts";
import { beyondLanguage } from "../../runtime/languages/task-types.ts";
import { STARTED_FILE } from "../../runtime/workspace/solutions.ts";
import type { Workspace } from "../../runtime/workspace/workspace.ts";
import { writeNewFile } from "../../runtime/workspace/write-file.ts";
import { learnersFiles, solutionsFolder } from "./learners-files.ts";
import type { PracticeHistory } from "./practice-history.ts";
import { statusOf } from "./problem-progress.ts";
import { STUB_LANGUAGES, usualLanguage } from "./stub-language.ts";

/** The file that the learner edits. */
export interface WorkingFile {
  file: string;
  language: Language;
  /** Whether the stub was written just now. */
  isNew: boolean;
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
