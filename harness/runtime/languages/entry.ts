import { nameKey } from "../../problem/model/problem.ts";
import type { ClassTask, FunctionTask, Task } from "../../problem/model/task.ts";
import { passedParams } from "../../problem/model/task.ts";
import type { Mode } from "../../problem/model/verdict.ts";
import type { Definition, Outline } from "./outline.ts";
import { qualifiedName } from "./outline.ts";
import { ownCallbacks } from "./own-callbacks.ts";
import type { Split } from "./signature.ts";
import { resembles, splitParams, takes } from "./signature.ts";

/** Which of a file's definitions answers the problem. It is decided here for every language, from outlines alone. */

export interface Entry {
  definition: Definition;
  split?: Split | undefined;
  /** For a class whose methods the file has as free functions: those, in the order of the problem's methods. */
  loose?: Definition[] | undefined;
}

/** A string says why there is none. */
export type Choice = Entry | string;

type Test = (definition: Definition) => boolean;

const MAX_CANDIDATES = 500;
const SOLUTION_CLASSES = ["Solution", "Result"];
/** The names of functions that only try the solution out. */
export const DEMO = /^(main|demo|tests?|run_?tests?)$|^test[_A-Z\d]/;

const isNodeClass = (name: string | undefined): boolean => /^(List|Tree|_)?Node$/.test(name ?? "");
const inSolution: Test = ({ scope }) => SOLUTION_CLASSES.includes(scope.at(-1) ?? "");
const isPublic: Test = (definition) => definition.isPublic;
const isFree: Test = ({ isMember }) => !isMember;

/** Applies each test in turn, unless it would leave nothing. */
function prefer(candidates: Definition[], ...tests: Test[]): Definition[] {
  return tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), candidates);
}

function ifOneName(candidates: Definition[]): Definition | undefined {
  return new Set(candidates.map(({ name }) => name)).size === 1 ? candidates.at(-1) : undefined;
}

function notFound(kind: string, name: string, others: Definition[]): string {
  const names = [...new Set(others.map((other) => other.name))].slice(0, 12);
  return `found no ${kind} named ${name}${names.length > 0 ? `; the file defines ${names.join(", ")}` : ""}`;
}

/** Less the members of a class that is defined again further down. */
function withoutReplacedClasses(all: Definition[]): Definition[] {
  const definitions = all.slice(-MAX_CANDIDATES * 4);
  const classes = definitions.filter(({ kind, isTemplate }) => kind === "class" && !isTemplate);
  const last = new Map(classes.map((one) => [qualifiedName(one), one]));
  const replaced = new Set(classes.filter((one) => last.get(qualifiedName(one)) !== one));
  let owner: Definition | undefined;
  return definitions.filter((definition) => {
    if (owner && definition.start > owner.start && definition.end <= owner.end) return false;
    owner = replaced.has(definition) ? definition : undefined;
    return !owner;
  });
}

/** Those with the name, or else with another spelling of it. */
export function named(definitions: Definition[], name: string): Definition[] {
  const spelled = definitions.filter((definition) => nameKey(definition.name) === nameKey(name));
  return prefer(spelled, (definition) => definition.name === name, isPublic);
}

export function membersOf(definitions: Definition[], owner: string, kind: Definition["kind"]): Definition[] {
  return definitions.filter((found) => found.kind === kind && found.isMember && found.scope.at(-1) === owner);
}

function callable(definitions: Definition[]): Definition[] {
  const functions = definitions.filter(({ kind, name }) => kind === "function" && name !== "main");
  return functions.filter(({ scope }) => !isNodeClass(scope.at(-1)));
}

function entryAt(definition: Definition, definitions: Definition[], task: FunctionTask): Entry {
  const { isMember, isStatic, scope } = definition;
  const constructors = isMember && !isStatic ? membersOf(definitions, scope.at(-1) ?? "", "constructor") : [];
  return { definition, split: splitParams(constructors, definition, task) };
}

/** As in `Triangle(sides).area`, where the constructor works out the answer and keeps it. */
function fieldEntry(definitions: Definition[], task: FunctionTask): Entry | undefined {
  for (const create of definitions.filter(({ kind }) => kind === "constructor")) {
    const name = create.uses.find((used) => nameKey(used) === nameKey(task.name));
    const definition: Definition = { ...create, kind: "function", name: name ?? "", params: [] };
    const split = name && splitParams([create], definition, task);
    if (split) return { definition, split };
  }
  return undefined;
}

function chooseFunction(definitions: Definition[], task: FunctionTask): Choice {
  const fits: Test = (one) => takes(one, passedParams(task).length) || !!entryAt(one, definitions, task).split;
  const isAlike: Test = (one) => resembles(one, task);
  const spelled = definitions.filter(({ kind, name }) => kind === "function" && nameKey(name) === nameKey(task.name));
  const byName = prefer(spelled, fits, isPublic, ({ name }) => name === task.name, inSolution, isFree, isAlike).at(-1);
  if (byName) return entryAt(byName, definitions, task);

  const functions = callable(definitions).slice(0, MAX_CANDIDATES);
  const plausible = prefer(
    functions,
    ({ isDefaultExport }) => isDefaultExport === true,
    ({ params }) => params !== undefined,
    ({ name }) => !DEMO.test(name),
    inSolution,
    ({ givesValue }) => givesValue || task.result !== undefined,
    (one) => fits(one) || !takes(one, 0),
  );
  const isUncalled: Test = ({ name }) => !plausible.some((other) => other.name !== name && other.uses.includes(name));
  const likely = prefer(plausible, isUncalled, fits, isPublic, isFree, isAlike);
  // Of `count`, `count2` and `countByTable`, the others are second tries at the first.
  const guess = ifOneName(prefer(likely, ({ name }) => likely.every((other) => other.name.startsWith(name))));
  const kept = guess && !guess.isMember && fits(guess) ? undefined : fieldEntry(definitions, task);
  return kept ?? (guess ? entryAt(guess, definitions, task) : notFound("function", task.name, functions));
}

function chooseClass(definitions: Definition[], task: ClassTask): Choice {
  const classes = definitions.filter(({ kind, name }) => kind === "class" && !isNodeClass(name));
  // What is imported or computed may be a class as well as a function.
  const possible = definitions.filter(({ kind, params }) => kind === "class" || params === undefined);
  const hasMethods: Test = (owner) =>
    task.methods.every(({ name }) => named(membersOf(definitions, owner.name, "function"), name).length > 0);
  const free = definitions.filter(({ kind, isMember }) => kind === "function" && !isMember);
  const loose = task.methods.flatMap(({ name }) => named(free, name).slice(-1));
  if (loose[0] && loose.length === task.methods.length && task.create.params.length === 0 && !classes.some(hasMethods))
    return { definition: loose[0], loose };
  const isLikely: Test = ({ name, isDefaultExport }) => isDefaultExport === true || name === "Solution";
  const definition =
    prefer(named(possible, task.name), isFree).at(-1) ?? ifOneName(prefer(classes, hasMethods, isLikely, isFree));
  return definition ? { definition } : notFound("class", task.name, classes);
}

/** By the problem's name in any spelling; else the one definition that can be meant. */
export function chooseEntry(task: FunctionTask | ClassTask, own: Outline, helpers: Outline[] = []): Choice {
  const isNamedIn = ({ definitions }: Outline): boolean => named(definitions, task.name).length > 0;
  const outline = [own, ...helpers].find(isNamedIn) ?? own;
  const setAside = ownCallbacks(task, outline);
  const definitions = withoutReplacedClasses(outline.definitions).filter(
    (definition) => !setAside.includes(definition),
  );
  return task.kind === "function" ? chooseFunction(definitions, task) : chooseClass(definitions, task);
}

/** How a file is meant to be run, for a problem that takes both functions and programs. */
export function chooseMode(task: FunctionTask, { definitions, readsStdin, isRunnable }: Outline): Mode {
  const functions = callable(definitions);
  // One that takes other arguments, or prints its answer, is a part of the program that happens to have the name.
  const answers: Test = (one) =>
    nameKey(one.name) === nameKey(task.name) &&
    takes(one, passedParams(task).length) &&
    (one.givesValue || task.result !== undefined);
  if (!isRunnable || functions.some(answers)) return "function";
  return readsStdin || functions.length === 0 ? "program" : "function";
}

/** What a report says when the entry does not have the problem's name. */
export function entryNote(
  task: Task,
  choice: Choice | undefined,
  spell?: (name: string) => string,
): string | undefined {
  if (task.kind === "text" || typeof choice !== "object" || choice.definition.name === task.name) return undefined;
  const { name, isMember, scope } = choice.definition;
  if (task.kind === "function" && name === spell?.(task.name)) return undefined;
  // LeetCode's own JavaScript templates have these forms.
  if (choice.loose || (task.kind === "function" && task.callbacks && name === "solution")) return undefined;
  const title = name === "default" ? "the default export" : isMember ? `${scope.at(-1)}.${name}` : name;
  return `judged ${title} as the problem's ${task.name}`;
}
