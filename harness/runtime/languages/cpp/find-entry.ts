import { nameKey } from "../../../problem/model/problem.ts";
import type { ClassTask, FunctionTask } from "../../../problem/model/task.ts";
import { passedParams } from "../../../problem/model/task.ts";
import type { Mode } from "../../../problem/model/verdict.ts";
import { bareCode, withoutComments } from "./bare-code.ts";
import { type Definition, outline } from "./outline.ts";

const NODE_NAMES = ["ListNode", "TreeNode"];
const READS_STDIN =
  /\bw?cin\b(?!\s*\.\s*(tie|sync_with_stdio|exceptions))|\b(scanf|getchar(_unlocked)?|stdin|STDIN_FILENO|gets)\b|\bread\s*\(\s*0\b/;

const isMain = ({ kind, name, scope }: Definition): boolean =>
  kind === "function" && name === "main" && scope.length === 0;

export function hasMain(text: string): boolean {
  return outline(text).some(isMain);
}

/** Not constructors, destructors, `main`, or the members of the node classes. */
function functionsOf(definitions: Definition[]): Definition[] {
  return definitions.filter(
    ({ kind, name, scope }) =>
      kind === "function" &&
      name !== "main" &&
      !scope.includes(name.replace("~", "")) &&
      !NODE_NAMES.includes(scope.at(-1) ?? ""),
  );
}

export function named(definitions: Definition[], name: string): Definition[] {
  const exact = definitions.filter((definition) => definition.name === name);
  return exact.length > 0 ? exact : definitions.filter((definition) => nameKey(definition.name) === nameKey(name));
}

function takes({ params }: Definition, count: number): boolean {
  return params.length >= count && params.slice(count).every((param) => param.includes("="));
}

/** Applies each test in turn, unless it would leave nothing. */
function prefer(candidates: Definition[], ...tests: ((definition: Definition) => boolean)[]): Definition[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), candidates);
}

const inSolution = ({ scope }: Definition): boolean => scope.at(-1) === "Solution";

function only(candidates: Definition[]): Definition | undefined {
  return new Set(candidates.map(({ name }) => name)).size === 1 ? candidates.at(-1) : undefined;
}

function notFound(kind: string, name: string, others: Definition[]): string {
  const names = [...new Set(others.map((other) => other.name))].slice(0, 12);
  return `found no ${kind} named ${name}${names.length > 0 ? `; the file defines ${names.join(", ")}` : ""}`;
}

/** By its name in any spelling; else the only one, or the only one that nothing else calls. A string says why not. */
export function findFunction(definitions: Definition[], task: FunctionTask): Definition | string {
  const functions = functionsOf(definitions).slice(0, 500);
  const fits = (definition: Definition): boolean => takes(definition, passedParams(task).length);
  const isPublic = (definition: Definition): boolean => definition.isPublic;
  const isFree = ({ isMember }: Definition): boolean => !isMember;
  const isUncalled = ({ name }: Definition): boolean => {
    const use = new RegExp(`(?<![\\w.>])${name.replaceAll("$", "\\$")}\\s*[(),]`);
    return !functions.some((other) => other.name !== name && use.test(other.body));
  };
  const spelled = functions.filter(({ name }) => nameKey(name) === nameKey(task.name));
  const entry =
    prefer(spelled, fits, isPublic, ({ name }) => name === task.name, inSolution, isFree).at(-1) ??
    only(prefer(functions, inSolution, isFree, isPublic, isUncalled, fits));
  return entry ?? notFound("function", task.name, functions);
}

/** By its name in any spelling; else the only one that has the problem's methods. */
export function findClass(definitions: Definition[], task: ClassTask): Definition | string {
  const classes = definitions.filter(
    ({ kind, name, isMember }) => kind === "class" && !isMember && !NODE_NAMES.includes(name),
  );
  const hasMethods = (owner: Definition): boolean =>
    task.methods.every(({ name }) => named(methodsOf(definitions, owner), name).length > 0);
  const entry =
    named(classes, task.name).at(-1) ?? only(prefer(classes, hasMethods, ({ name }) => name === "Solution"));
  return entry ?? notFound("class", task.name, classes);
}

export function methodsOf(definitions: Definition[], owner: Definition): Definition[] {
  return definitions.filter(({ kind, scope }) => kind === "function" && scope.at(-1) === owner.name);
}

export function detectMode(text: string, task: FunctionTask): Mode {
  const definitions = outline(text);
  // Macros count here, since reading is often hidden in one.
  if (!definitions.some(isMain) || !READS_STDIN.test(bareCode(withoutComments(text).replaceAll("#", " "))))
    return "function";
  // One that takes other arguments, or prints its answer, is a part of the program that happens to have the name.
  const isEntry = (definition: Definition): boolean =>
    nameKey(definition.name) === nameKey(task.name) &&
    takes(definition, passedParams(task).length) &&
    (task.result !== undefined || !/\bvoid$/.test(definition.returns));
  return functionsOf(definitions).some(isEntry) ? "function" : "program";
}
