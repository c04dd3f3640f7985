import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { canonicalPath, isUntouched } from "../../../engine/judge/attempts.ts";
import { readSolution } from "../../../engine/judge/solution.ts";
import type { Problem } from "../../../problem/model/problem.ts";
import { languageNamed, languageOf } from "../../../runtime/languages/registry.ts";
import { readSource } from "../../../runtime/languages/sources.ts";
import { replaceFile } from "../../../runtime/workspace/user-data.ts";
import type { Workspace } from "../../../runtime/workspace/workspace.ts";
import { writeNewFile } from "../../../runtime/workspace/write-file.ts";
import { learnersFiles, solutionsFolder } from "../learners-files.ts";
import type { PracticeHistory } from "../practice-history.ts";
import { writeOwnFile } from "../working-file.ts";
import type { Past, PastAttempt } from "./past.ts";

export interface Restored {
  file: string;
  /** The file that was left alone, since it or its helpers hold work that no attempt has. */
  spared?: string | undefined;
}

type Kept = PastAttempt & { code: string };

/** A solution needs its helpers as they were, and those on the disk may be newer. */
function restoreApart(folder: string, { number, file, code, helpers }: Kept): string {
  for (let copy = 1; ; copy++) {
    const own = join(folder, `attempt-${number}${copy === 1 ? "" : `-${copy}`}`);
    if (existsSync(own)) continue;
    for (const { name, text } of [{ name: basename(file), text: code }, ...helpers])
      if (join(own, name).startsWith(own + sep)) writeNewFile(join(own, name), text);
    return join(own, basename(file));
  }
}

/** Puts an attempt's code into the working file, unless that would lose anything. */
export async function restoreAttempt(
  { workspace, problem, history }: { workspace: Workspace; problem: Problem; history: PracticeHistory },
  past: Past,
  attempt: Kept,
): Promise<Restored> {
  const language = languageNamed(attempt.language);
  const isHere = existsSync(attempt.file) && attempt.file.startsWith(canonicalPath(workspace.root) + sep);
  const working =
    learnersFiles(workspace, problem, history).find((own) => languageOf(own) === language) ??
    (isHere ? attempt.file : undefined);
  const folder = working ? dirname(working) : solutionsFolder(workspace, problem);
  const hasHelpers = attempt.helpers.every(
    ({ name, text }) => existsSync(join(folder, name)) && readSource(join(folder, name)).text === text,
  );
  if (!hasHelpers) return { file: restoreApart(solutionsFolder(workspace, problem), attempt), spared: working };
  const current = working === undefined ? undefined : await readSolution(problem, working);
  const isKept = past.attempts.some(({ code }) => code === current?.source.text);
  if (!current || !(isKept || isUntouched(problem.task, current)))
    return { file: writeOwnFile(workspace, problem, language, attempt.code), spared: working };
  replaceFile(realpathSync(current.file), attempt.code, statSync(current.file).mode);
  return { file: current.file };
}
