import { realpathSync } from "node:fs";
import { basename, dirname, resolve, sep } from "node:path";
import { PACKAGE_ROOT } from "../../problem/model/package.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Task } from "../../problem/model/task.ts";
import { FAILING_VERDICTS, type Verdict } from "../../problem/model/verdict.ts";
import type { Language } from "../../runtime/languages/language.ts";
import { digest } from "../../runtime/store/cache.js";
import type { Activity } from "../../runtime/workspace/history.ts";
import { STARTED_FILE } from "../../runtime/workspace/solutions.ts";
import { problemFolders } from "../../runtime/workspace/workspace.ts";
import type { Solution } from "./solution.ts";

export type Attempt = Extract<Activity, { kind: "attempt" }>;

/** The name under which the history knows a file, which may be gone by now. */
export function canonicalPath(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return resolve(file);
  }
}

/** A text problem has no signature, so it starts from an empty file. */
export function stubOf(task: Task, { functions }: Language): string {
  return task.kind === "text" || !functions ? "" : functions.stub(task);
}

/** An editor may have reformatted the stub, which is no work of the learner's. */
export function isUntouched(task: Task, { source, language }: Solution): boolean {
  const { forEditors } = language.functions ?? {};
  const essence = (text: string): string => (forEditors ? text.replace(forEditors, "") : text).replace(/[\s;,'"]/g, "");
  try {
    return ["", essence(stubOf(task, language))].includes(essence(source.text));
  } catch {
    return false;
  }
}

/** In the package's own `solutions/`, only a file that `kata start` could have written is not the package's. */
export function isPackaged(file: string): boolean {
  const folder = canonicalPath(resolve(PACKAGE_ROOT, "solutions"));
  return !STARTED_FILE.test(basename(file)) && canonicalPath(file).startsWith(folder + sep);
}

/** False for what comes with the problem: the files that its spec names, and the package's own. */
export function isLearnersFile(problem: Problem, file: string): boolean {
  const path = canonicalPath(file);
  const name = basename(path);
  const isNamed =
    name === problem.reference || Object.hasOwn(problem.expect, name) || Object.hasOwn(problem.approaches, name);
  if (isNamed && problemFolders(problem.root, "solutions", problem.id).map(canonicalPath).includes(dirname(path)))
    return false;
  return !isPackaged(path);
}

export function sourceDigest({ source, helpers }: Solution): string {
  return digest(source.text, ...helpers.map(({ text }) => text)).slice(0, 16);
}

/** The attempt that a verdict on the whole suite stands for, if it is one. */
export function attemptOf(problem: Problem, solution: Solution, verdict: Verdict): Attempt | undefined {
  const isEarned = verdict === "accepted" || (FAILING_VERDICTS as readonly string[]).includes(verdict);
  if (!isEarned || !isLearnersFile(problem, solution.file) || isUntouched(problem.task, solution)) return undefined;
  return {
    kind: "attempt",
    problem: problem.id,
    file: canonicalPath(solution.file),
    language: solution.language.id,
    source: sourceDigest(solution),
    verdict,
  };
}
