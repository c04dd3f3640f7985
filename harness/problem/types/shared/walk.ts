import { clamp, type PatternNode, type Scope } from "../../model/constraint.ts";
import { compareValues, type Value, valueKey } from "../../model/value.ts";
import type { CollectionTraits, ValueType, Walk } from "../../model/value-type.ts";
import { lengthBounds } from "./sample-collection.ts";

/** A collection that must be longer than this is left to the random cases. */
export const MAX_WALKED_LENGTH = 200;

export class OutOfSteps {}

export function step(walk: Walk): void {
  if (--walk.steps < 0) throw new OutOfSteps();
}

/** As many of the options as the level allows. */
export function firstOptions<T>(walk: Walk, options: T[], extra: number): T[] {
  if (options.length > walk.level + 1 + extra) walk.partial = true;
  return options.slice(0, walk.level + 1 + extra);
}

/** Outward from the value nearest zero: 0, 1, -1, 2 and so on. */
export function simplestIntegers(walk: Walk, low: bigint, high: bigint, extra: number): bigint[] {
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
  return firstOptions(walk, values, extra);
}

/** Every way to choose one option for each position. */
export function* sequences<T>(
  walk: Walk,
  options: (index: number) => T[],
  length: number,
  fits: (chosen: T[], next: T) => boolean = () => true,
  chosen: T[] = [],
): Generator<T[]> {
  step(walk);
  if (chosen.length === length) yield chosen;
  else
    for (const option of options(chosen.length))
      if (fits(chosen, option)) yield* sequences(walk, options, length, fits, [...chosen, option]);
}

export function simplestMatches(walk: Walk, node: PatternNode, longest: number): string[] {
  const matches = (part: PatternNode): string[] => simplestMatches(walk, part, longest);
  if (node.kind === "characters") return firstOptions(walk, node.characters, 0);
  if (node.kind === "choice") return [...new Set(node.options.flatMap(matches))];
  const join = (parts: string[][]): string[] =>
    [...sequences(walk, (index) => parts[index] ?? [], parts.length)].map((texts) => texts.join(""));
  if (node.kind === "sequence") return join(node.parts.map(matches));
  const part = matches(node.part);
  const most = Math.min(node.most, Math.max(node.least, longest));
  if (most < node.most) walk.partial = true;
  if (node.least > MAX_WALKED_LENGTH) throw new OutOfSteps();
  const found: string[] = [];
  for (let count = node.least; count <= most; count++) found.push(...join(new Array(count).fill(part)));
  return found;
}

export function* simplestCollections(type: ValueType, walk: Walk, scope: Scope): Generator<Value> {
  const { memberType, join, arrangements } = type.definition.collection as CollectionTraits<ValueType>;
  const [low, declared] = lengthBounds(type, scope);
  const high = Math.min(declared, low + walk.level);
  if (high < declared || (!type.length && !type.pattern)) walk.partial = true;
  if (low > MAX_WALKED_LENGTH) throw new OutOfSteps();
  if (type.pattern) return yield* simplestMatches(walk, type.pattern.root, high);
  const options = high === 0 ? [] : [...walk.values(memberType(type), scope, type.distinct ? Math.max(0, low - 1) : 0)];
  const fits = (chosen: Value[], next: Value): boolean =>
    !(type.sorted && chosen.length > 0 && compareValues(chosen.at(-1) ?? null, next) > 0) &&
    !(type.distinct && chosen.some((item) => valueKey(item) === valueKey(next)));
  for (let length = low; length <= high; length++) {
    const arranged = arrangements?.(length, walk);
    for (const members of sequences(walk, () => options, length, fits))
      yield* arranged?.(members) ?? [join?.(members) ?? members];
  }
}
