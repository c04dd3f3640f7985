import type { Expression, Scope } from "../../problem/model/constraint.ts";
import { boundsOf } from "../../problem/model/constraint.ts";
import type { ClassTask, FunctionTask, Method, Task } from "../../problem/model/task.ts";
import { callsOf, methodNamed } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { exactLength, forExpressions, isInteger, lengthOf } from "../../problem/types/shared/inspect.ts";

export interface Tie {
  /** An exact length. */
  length: Expression;
  /** How long the first collection that has it really is. */
  actual: number;
}

/** The exact lengths that depend on params, outermost first, each with what the input makes of it. */
export function tiesOf(task: FunctionTask, input: Input): Tie[] {
  const ties: Tie[] = [];
  for (const param of task.params) {
    let value: Value | undefined = input[param.name];
    for (
      let type: ValueType | undefined = param.type;
      type && value !== undefined && value !== null;
      type = type.items
    ) {
      const length = exactLength(type);
      if (length && length.names.length > 0) ties.push({ length, actual: lengthOf(type, value) });
      value = Array.isArray(value) ? value.find((item) => item !== null) : undefined;
    }
  }
  return ties;
}

/** The value of `name` that makes the length come true. Lengths are taken to grow with their params. */
export function solveTie({ length, actual }: Tie, name: string, scope: Scope): number {
  if (length.source === name) return actual;
  let [low, high] = [0, 2 * actual + 1000];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((length.evaluate({ ...scope, [name]: middle }) as number) >= actual) high = middle;
    else low = middle + 1;
  }
  return low;
}

function functionScope(task: FunctionTask, input: Input): Scope {
  const dimensions = task.ordered.filter((param) => !param.pass);
  if (dimensions.length === 0) return input;
  const scope: Scope = { ...input };
  const ties = tiesOf(task, input).sort((a, b) => a.length.source.length - b.length.source.length);
  for (const { name, type } of dimensions) {
    const tie = ties.find(
      ({ length }) => length.names.includes(name) && length.names.every((other) => other === name || other in scope),
    );
    if (type.equals) scope[name] = type.equals.evaluate(scope) as Value;
    else if (tie && isInteger(type)) scope[name] = solveTie(tie, name, scope);
    // An empty grid has no row to measure.
    else scope[name] = type.range ? boundsOf(type.range, scope)[0] : 0;
  }
  return scope;
}

export function bindArguments(method: Method, call: Value[], outer: Scope): Scope {
  const scope: Scope = Object.assign({}, outer);
  let position = 1;
  for (const { name } of method.params) scope[name] = call[position++] ?? null;
  return scope;
}

/** The input with its dimensions; for a class problem, the calls and the constructor's arguments. */
export function scopeOf(task: Task, given: Input): Scope {
  const input = forExpressions(task, given);
  if (task.kind === "function") return functionScope(task, input);
  return task.kind === "class" ? bindArguments(task.create, callsOf(input)[0] ?? [], input) : input;
}

export function noCalls(task: ClassTask): Record<string, number> {
  return Object.fromEntries(task.methods.map((method) => [method.name, 0]));
}

/** Each call with the scope that its constraints see. `count` is only good until the next step. */
export function* callScopes(
  task: ClassTask,
  input: Input,
): Generator<{ method: Method; call: Value[]; scope: Scope; index: number }> {
  const count = noCalls(task);
  const calls = callsOf(input);
  const plain = callsOf(forExpressions(task, input));
  const outer = bindArguments(task.create, plain[0] ?? [], { count });
  for (const [index, call] of calls.entries()) {
    const method = methodNamed(task, call[0]) as Method;
    yield {
      method,
      call,
      index,
      scope: method.params.length === 0 ? outer : bindArguments(method, plain[index] ?? [], outer),
    };
    if (index > 0) count[method.name] = (count[method.name] ?? 0) + 1;
  }
}
