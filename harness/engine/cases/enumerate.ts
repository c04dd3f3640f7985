import type { Scope } from "../../problem/model/constraint.ts";
import { boundsOf } from "../../problem/model/constraint.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { ClassTask, Param } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import type { ValueType, Walk } from "../../problem/model/value-type.ts";
import { encodeInput } from "../../problem/types/payload.ts";
import { Misread, readValue } from "../../problem/types/shared/read.ts";
import { valueTest } from "../../problem/types/shared/value-test.ts";
import { firstOptions, MAX_WALKED_LENGTH, OutOfSteps, step } from "../../problem/types/shared/walk.ts";
import { noCalls } from "./scope.ts";
import { validate } from "./validate.ts";

function candidates(walk: Walk, type: ValueType, scope: Scope, extra: number): Iterable<Value> {
  if (type.equals) return [readValue(type, type.equals.evaluate(scope))];
  return type.oneOf ? firstOptions(walk, type.oneOf, extra + 2) : type.definition.simplest(type, walk, scope, extra);
}

function* values(walk: Walk, type: ValueType, scope: Scope, extra = 0): Generator<Value> {
  if (type.nullable && !type.equals) yield null;
  const testable = type.where?.names.every((name) => name in scope) && !type.items?.where && !type.items?.items?.where;
  const test = testable ? valueTest(type, scope) : undefined;
  for (const value of candidates(walk, type, scope, extra)) {
    step(walk);
    if (!test?.(value)) yield value;
  }
}

function* bindings(walk: Walk, [param, ...rest]: Param[], scope: Scope): Generator<Scope> {
  if (!param) yield scope;
  else
    for (const value of values(walk, param.type, scope)) yield* bindings(walk, rest, { ...scope, [param.name]: value });
}

function* callLists(walk: Walk, task: ClassTask, outer: Scope, calls: Value[][]): Generator<Input> {
  const [low, declared] = boundsOf(task.calls, outer);
  // Sequences get interesting later than lists do, so they grow two calls a level.
  const high = Math.min(declared, low + 2 * walk.level);
  if (high < declared) walk.partial = true;
  if (low > MAX_WALKED_LENGTH) throw new OutOfSteps();
  step(walk);
  if (calls.length > low) yield { calls };
  if (calls.length > high) return;
  const count = outer.count as Record<string, number>;
  for (const method of task.methods) {
    for (const scope of bindings(walk, method.ordered, outer)) {
      if (method.when && !method.when.evaluate(scope)) continue;
      const next = { ...outer, count: { ...count, [method.name]: (count[method.name] ?? 0) + 1 } };
      yield* callLists(walk, task, next, [
        ...calls,
        [method.name, ...method.params.map(({ name }) => scope[name] ?? null)],
      ]);
    }
  }
}

function* inputs(walk: Walk, { task }: Problem): Generator<Input> {
  if (task.kind === "function") {
    const passed = task.params.filter(({ pass }) => pass);
    for (const scope of bindings(walk, task.ordered, {}))
      yield Object.fromEntries(passed.map(({ name }) => [name, scope[name] ?? null]));
  } else if (task.kind === "class") {
    for (const scope of bindings(walk, task.create.ordered, { count: noCalls(task) })) {
      yield* callLists(walk, task, scope, [[task.name, ...task.create.params.map(({ name }) => scope[name] ?? null)]]);
    }
  }
}

export interface Level {
  /** The valid inputs that no lower level had. They share lists with one another. */
  inputs: Input[];
  /** True when the levels so far hold every valid input there is. */
  exhausted: boolean;
}

/** The smallest valid inputs, level by level, until `steps` have been taken. */
export function* enumerateLevels(problem: Problem, steps: number): Generator<Level> {
  const seen = new Set<string>();
  const walk: Walk = {
    level: 0,
    steps,
    partial: true,
    values: (type, scope, extra) => values(walk, type, scope, extra),
  };
  // After the first few, levels double, so that a plain range of 1,000 values takes a dozen walks.
  for (
    ;
    walk.partial && walk.steps > 0 && walk.level < 5000;
    walk.level = walk.level < 8 ? walk.level + 1 : 2 * walk.level
  ) {
    const found: Input[] = [];
    walk.partial = false;
    try {
      for (const input of inputs(walk, problem)) {
        const key = encodeInput(problem.task, input);
        if (!seen.has(key) && !validate(problem, input)) found.push(input);
        seen.add(key);
      }
    } catch (error) {
      if (!(error instanceof OutOfSteps || error instanceof Misread)) throw error;
      walk.partial = true;
      walk.steps = 0;
    }
    yield { inputs: found, exhausted: !walk.partial };
  }
}
