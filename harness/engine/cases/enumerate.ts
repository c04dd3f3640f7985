import type { ClassTask, Param, Problem } from "../../problem/model/problem.ts";
import { trimLevels } from "../../problem/model/tree.ts";
import { compareValues, type Input, type Value, valueKey } from "../../problem/model/value.ts";
import { boundsOf, type PatternNode, type Scope, type ValueType } from "../../problem/model/value-type.ts";
import { encodeInput } from "../../problem/model/wire.ts";
import { Misread, readValue } from "../../problem/spec/read-value.ts";
import { lengthBounds } from "../../problem/types/shared/sample-collection.ts";
import { bigintBounds, clamp, DEFAULT_ALPHABET, numberBounds } from "./sample-scalar.ts";
import { noCalls } from "./scope.ts";
import { validate, valueTest } from "./validate.ts";

/** At level L, a collection is at most L longer than it must be, and a scalar is one of its L + 1 simplest values. */
interface Walk {
  level: number;
  /** The walk is abandoned when this runs out. */
  steps: number;
  /** Whether the level held anything back. */
  partial: boolean;
}

/** A collection that must be longer than this is left to the random cases. */
const MAX_LENGTH = 200;

class OutOfSteps {}

function step(walk: Walk): void {
  if (--walk.steps < 0) throw new OutOfSteps();
}

function simplest<T>(walk: Walk, options: T[], extra: number): T[] {
  if (options.length > walk.level + 1 + extra) walk.partial = true;
  return options.slice(0, walk.level + 1 + extra);
}

/** Outward from the value nearest zero: 0, 1, -1, 2 and so on. */
function integers(walk: Walk, low: bigint, high: bigint, extra: number): bigint[] {
  const centre = clamp(0n, low, high);
  const values: bigint[] = low <= high ? [centre] : [];
  for (
    let offset = 1n;
    values.length <= walk.level + 1 + extra && (centre + offset <= high || centre - offset >= low);
    offset++
  ) {
    step(walk);
    values.push(...[centre + offset, centre - offset].filter((value) => value >= low && value <= high));
  }
  return simplest(walk, values, extra);
}

function* sequences<T>(
  walk: Walk,
  options: (index: number) => T[],
  length: number,
  fits: (chosen: T[], next: T) => boolean,
  chosen: T[] = [],
): Generator<T[]> {
  step(walk);
  if (chosen.length === length) yield chosen;
  else
    for (const option of options(chosen.length))
      if (fits(chosen, option)) yield* sequences(walk, options, length, fits, [...chosen, option]);
}

function matches(walk: Walk, node: PatternNode, longest: number): string[] {
  if (node.kind === "characters") return simplest(walk, node.characters, 0);
  if (node.kind === "choice") return [...new Set(node.options.flatMap((option) => matches(walk, option, longest)))];
  const join = (parts: string[][]): string[] =>
    [
      ...sequences(
        walk,
        (index) => parts[index] ?? [],
        parts.length,
        () => true,
      ),
    ].map((texts) => texts.join(""));
  if (node.kind === "sequence") return join(node.parts.map((part) => matches(walk, part, longest)));
  const part = matches(walk, node.part, longest);
  const most = Math.min(node.most, Math.max(node.least, longest));
  if (most < node.most) walk.partial = true;
  if (node.least > MAX_LENGTH) throw new OutOfSteps();
  const found: string[] = [];
  for (let count = node.least; count <= most; count++) found.push(...join(new Array(count).fill(part)));
  return found;
}

/** Level-order patterns of every tree with this many nodes; a node is its position in the in-order walk. */
function treeShapes(walk: Walk, count: number): (number | null)[][] {
  type Shape = { position: number; left: Shape; right: Shape } | null;
  const between = (start: number, end: number): Shape[] => {
    if (start === end) return [null];
    return Array.from({ length: end - start }, (_, offset) => start + offset).flatMap((position) =>
      between(start, position).flatMap((left) =>
        between(position + 1, end).map((right): Shape => {
          step(walk);
          return { position, left, right };
        }),
      ),
    );
  };
  return between(0, count).map((root) => {
    const queue = [root];
    for (const node of queue) if (node) queue.push(node.left, node.right);
    return trimLevels(queue.map((node) => node?.position ?? null)) as (number | null)[];
  });
}

function* collections(walk: Walk, type: ValueType, scope: Scope): Generator<Value> {
  const [low, declared] = lengthBounds(type, scope);
  const high = Math.min(declared, low + walk.level);
  if (high < declared || (!type.length && !type.pattern)) walk.partial = true;
  if (low > MAX_LENGTH) throw new OutOfSteps();
  if (type.pattern) return yield* matches(walk, type.pattern.root, high);
  const itemType = type.items ?? { name: "char", alphabet: type.alphabet ?? DEFAULT_ALPHABET };
  const options = high === 0 ? [] : [...values(walk, itemType, scope, type.distinct ? Math.max(0, low - 1) : 0)];
  const fits = (chosen: Value[], next: Value): boolean =>
    !(type.sorted && chosen.length > 0 && compareValues(chosen.at(-1) ?? null, next) > 0) &&
    !(type.distinct && chosen.some((item) => valueKey(item) === valueKey(next)));
  for (let length = low; length <= high; length++) {
    const shapes = type.name === "binary-tree" ? treeShapes(walk, length) : undefined;
    for (const items of sequences(walk, () => options, length, fits)) {
      if (shapes)
        yield* shapes.map((shape) => shape.map((position) => (position === null ? null : (items[position] ?? null))));
      else yield type.name === "string" ? items.join("") : items;
    }
  }
}

function candidates(walk: Walk, type: ValueType, scope: Scope, extra: number): Iterable<Value> {
  if (type.equals) return [readValue(type, type.equals.evaluate(scope))];
  if (type.oneOf) return simplest(walk, type.oneOf, extra + 2);
  switch (type.name) {
    case "bool":
      return [false, true];
    case "char":
      return simplest(
        walk,
        type.pattern ? matches(walk, type.pattern.root, 1) : (type.alphabet ?? DEFAULT_ALPHABET),
        extra,
      );
    case "bigint":
      return integers(walk, ...bigintBounds(type, scope), extra);
    case "any":
    case "float": {
      walk.partial = true;
      const [low, high] = numberBounds(type, scope);
      return type.name === "any"
        ? []
        : simplest(walk, [...new Set([0, 1, -1, 0.5, 2, -0.5].map((value) => clamp(value, low, high)))], extra);
    }
    case "int":
    case "long": {
      const [low, high] = numberBounds(type, scope);
      // A number whose range other params have made small, such as a position on a small board, takes every value.
      const dependent = (type.range?.high.names.length ?? 0) > 0 && high - low < 4;
      return integers(walk, BigInt(low), BigInt(high), dependent ? 4 : extra).map(Number);
    }
    default:
      return collections(walk, type, scope);
  }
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
  if (low > MAX_LENGTH) throw new OutOfSteps();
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
  const walk: Walk = { level: 0, steps, partial: true };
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
