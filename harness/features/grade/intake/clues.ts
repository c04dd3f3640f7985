import { posix } from "node:path";
import picomatch from "picomatch";
import { isUntouched } from "../../../engine/judge/attempts.ts";
import { nameKey } from "../../../problem/model/problem.ts";
import type { Task } from "../../../problem/model/task.ts";
import { calledTask, passedParams } from "../../../problem/model/task.ts";
import { chooseEntry } from "../../../runtime/languages/entry.ts";
import type { Language } from "../../../runtime/languages/language.ts";
import type { Definition } from "../../../runtime/languages/outline.ts";
import { outlineOf } from "../../../runtime/languages/outline.ts";
import { takes } from "../../../runtime/languages/signature.ts";
import type { AssignedProblem } from "../assignment.ts";
import { hasPhrase } from "./plain-names.ts";

/** One problem, as the search for its file sees it. */
export interface Sought {
  assigned: AssignedProblem;
  task: Task;
  /** Tests of a path, best first. */
  rules: NameRule[];
  /** Those of the assignment's other problems. */
  otherRules: NameRule[];
}

type NameRule = (path: string) => boolean;

/** Reading and parsing are bounded, since a submission may hold a whole repository. */
export const MAX_FILES_READ = 200;

const TEST_FILE = /(\.(d|test|spec)|_test)\.\w+$/;
const NOT_BY_HAND =
  /(^|\/)(v?env|build|dist|target|out|bin|obj|cmake-build-\w+)\/|(^|\/)(__init__|setup|conftest)\.py$/;
const MORE_TESTS = /(^|\/)tests?([/_.-]|$)|Tests?\.\w+$|\.config\.\w+$/;

/** A kata workspace keeps a problem's hooks in `problems/`, under the very name that a solution would have. */
const isOwnWork = (path: string): boolean => !/(^|\/)problems\//.test(path) && !TEST_FILE.test(path);

/** For a file whose name is no problem's. */
export function couldBeWork(path: string): boolean {
  return isOwnWork(path) && !NOT_BY_HAND.test(path) && !MORE_TESTS.test(path);
}

function nameRules({ id, alias = id, file }: AssignedProblem): NameRule[] {
  if (file === undefined) {
    const isProblem = (name: string): boolean => [id, alias].map(nameKey).includes(nameKey(name.normalize()));
    return [
      (path) => isOwnWork(path) && isProblem(posix.parse(path).name),
      (path) => isOwnWork(path) && isProblem(posix.basename(posix.dirname(path))) && !/\/_[^/]*$/.test(path),
    ];
  }
  const matches = picomatch(file, { nocase: true, windows: false });
  const fits = (name: string): boolean => matches(name) || matches(name.replace(/\.\w+$/, ""));
  if (file.includes("/")) return [(path) => fits(path.replace(/^.*\.zip\//is, "")) && !TEST_FILE.test(path)];
  return [(path) => isOwnWork(path) && fits(posix.basename(path))];
}

export function soughtIn(problems: Pick<Sought, "assigned" | "task">[]): Sought[] {
  const rules = problems.map(({ assigned }) => nameRules(assigned));
  return problems.map((problem, index) => ({
    ...problem,
    rules: rules[index] ?? [],
    otherRules: rules.toSpliced(index, 1).flat(),
  }));
}

/** What the function or class may be called. */
export function entryNames({ assigned, task }: Sought): string[] {
  return task.kind === "text" ? [] : [calledTask(task).name, assigned.id, assigned.alias ?? assigned.id].map(nameKey);
}

/** Whether the text has the problem's function or class, and not merely an import or the stub of it. */
export async function defines(sought: Sought, language: Language, text: string): Promise<boolean> {
  const [names, letters] = [entryNames(sought), nameKey(text)];
  if (!names.some((name) => letters.includes(name))) return false;
  if (isUntouched(sought.task, { file: "", language, source: { name: "", text }, helpers: [] })) return false;
  // A syntax error can hide a function from the parser, and its author should be told of the error.
  const heads = [...text.matchAll(/^(?:def|function|func|fn) +([\w$]+)/gm)].map(([, name = ""]) => nameKey(name));
  if (heads.some((name) => names.includes(name))) return true;
  const { definitions } = await outlineOf(language, text);
  const isImport = ({ params, start, end }: Definition): boolean =>
    params === undefined && /\b(import|require)\b/.test(text.slice(start, Math.min(end, start + 200)));
  // A Java class is named after its file, whatever it holds.
  const isWrapper = ({ kind }: Definition): boolean => kind === "class" && calledTask(sought.task).kind !== "class";
  return definitions.some((one) => names.includes(nameKey(one.name)) && !isImport(one) && !isWrapper(one));
}

/** Whether the file's name has the problem's among its words, as `jane_two_sum_final.py` has. */
export function mentions(sought: Sought, path: string): boolean {
  const { id, alias = id } = sought.assigned;
  return [id, alias, ...entryNames(sought)].some((name) => hasPhrase(posix.parse(path).name, name));
}

/** The 2 of `problem2.py` or `q2/main.py`. */
export function numberIn(path: string): number | undefined {
  const found = /(?:^|[^a-z])(?:problem|prob|p|question|q|part|task|exercise|ex)[ _-]?0?(\d)(?!\d)[^/]*(?:\/[^/]*)?$/i;
  return Number(found.exec(path)?.[1]) || undefined;
}

/** Whether kata would find something in it to call or to run. */
export async function isRunnableAs({ task }: Sought, language: Language, text: string): Promise<boolean> {
  const outline = await outlineOf(language, text);
  if (task.kind === "text") return outline.isRunnable;
  if (task.kind === "function" && task.stdin && outline.readsStdin) return true;
  const entry = chooseEntry(calledTask(task), outline);
  return typeof entry !== "string" && (task.kind !== "function" || takes(entry.definition, passedParams(task).length));
}
