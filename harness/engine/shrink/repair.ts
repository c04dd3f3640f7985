import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { FunctionTask, Task } from "../../problem/model/task.ts";
import { type Input, plainCopy, type Value } from "../../problem/model/value.ts";
import { conforms, fitterOf, isInteger, isUnstructured } from "../../problem/types/shared/inspect.ts";
import { Misread, readValue } from "../../problem/types/shared/read.ts";
import { callScopes, scopeOf, solveTie, tiesOf } from "../cases/scope.ts";
import { validate } from "../cases/validate.ts";
import { argumentSites } from "./sites.ts";

/**
 * An edit to one value often breaks a constraint that ties it to another. `follow` lets the params that count a list
 * follow it; `fit` forces every value into its bounds. The validator has the last word either way.
 */
export type Repair = "follow" | "fit";

function followLengths(task: FunctionTask, input: Input): void {
  const settled = new Set<string>();
  for (const tie of tiesOf(task, input)) {
    const counter = task.params.find(
      ({ name, type, pass }) => pass && isInteger(type) && !settled.has(name) && tie.length.names.includes(name),
    );
    if (!counter) continue;
    settled.add(counter.name);
    const scope = scopeOf(task, input);
    if (tie.length.evaluate(scope) !== tie.actual) input[counter.name] = solveTie(tie, counter.name, scope);
  }
}

function repairCalls(task: Task & { kind: "class" }, input: Input, repair: Repair): Input {
  if (repair === "follow") return input;
  // Dropping a call can leave later ones without their `when`, so those go too.
  const calls: Value[][] = [];
  const count: Record<string, number> = Object.fromEntries(task.methods.map(({ name }) => [name, 0]));
  for (const { method, call, scope } of callScopes(task, input)) {
    const own = { ...scope, count };
    if (method.when && !method.when.evaluate(own)) continue;
    calls.push([method.name, ...method.params.map(({ type }, index) => fitterOf(type, own)(call[index + 1] ?? null))]);
    if (method !== task.create) count[method.name] = (count[method.name] ?? 0) + 1;
  }
  return { calls };
}

function repairInput(task: Task, edited: Input, repair: Repair, lengthsEdited: boolean): Input {
  if (task.kind !== "function") return task.kind === "class" ? repairCalls(task, edited, repair) : edited;
  const input = { ...edited };
  if (lengthsEdited) followLengths(task, input);
  const scope = { ...scopeOf(task, input) };
  for (const { name, type, pass } of task.ordered) {
    if (!type.equals && repair === "follow") continue;
    const value = type.equals
      ? readValue(type, type.equals.evaluate(scope))
      : fitterOf(type, scope)((pass ? input : scope)[name] ?? null);
    if (pass) input[name] = value;
    scope[name] = isUnstructured(type) ? plainCopy(value) : value;
  }
  return input;
}

/** The edited input with the lightest repair that makes it valid, if any does. */
export function validRepair(problem: Problem, edited: Input, lengthsEdited: boolean): Input | undefined {
  // The validator takes the types on trust.
  if (!argumentSites(problem.task, edited).every(({ type, value }) => conforms(type, value))) return undefined;
  for (const repair of ["follow", "fit"] satisfies Repair[]) {
    try {
      const input = repairInput(problem.task, edited, repair, lengthsEdited);
      if (!validate(problem, input)) return input;
    } catch (error) {
      // An expression may fail on an edit that makes no sense, which is just one more way to be invalid.
      if (!(error instanceof Misread || error instanceof UserError)) throw error;
    }
  }
  return undefined;
}
