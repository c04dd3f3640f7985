import type { Place } from "./diagnostic.ts";
import { characterCount, type Value } from "./value.ts";

export const TYPE_NAMES = [
  "int",
  "long",
  "bigint",
  "float",
  "bool",
  "char",
  "string",
  "list",
  "linked-list",
  "binary-tree",
  "any",
] as const;

export type TypeName = (typeof TYPE_NAMES)[number];

/** The params that an expression can read: the input, the dimensions and, in a class problem, `count`. */
export type Scope = Record<string, Value>;

export interface Expression {
  source: string;
  /** The params it reads, apart from `it`. */
  names: string[];
  place: Place;
  evaluate(scope: Scope, it?: Value): unknown;
}

/** Inclusive. An exact bound such as `length: n` has the same expression at both ends. */
export interface Range {
  low: Expression;
  high: Expression;
  source: string;
}

/** A regular expression reduced to what generating needs. `min` and `max` bound the length of a match. */
export type PatternNode = { min: number; max: number } & (
  | { kind: "characters"; characters: string[] }
  | { kind: "sequence"; parts: PatternNode[] }
  | { kind: "choice"; options: PatternNode[] }
  | { kind: "repeat"; part: PatternNode; least: number; most: number }
);

export interface Pattern {
  source: string;
  regex: RegExp;
  root: PatternNode;
}

export interface ValueType {
  name: TypeName;
  /** Present for lists, linked lists and trees. */
  items?: ValueType | undefined;
  nullable?: boolean | undefined;
  range?: Range | undefined;
  length?: Range | undefined;
  totalLength?: Range | undefined;
  alphabet?: string[] | undefined;
  pattern?: Pattern | undefined;
  oneOf?: Value[] | undefined;
  sorted?: boolean | undefined;
  distinct?: boolean | undefined;
  equals?: Expression | undefined;
  where?: Expression | undefined;
}

export const INTEGER_LIMITS = {
  int: [-(2 ** 31), 2 ** 31 - 1],
  long: [-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
} as const;

export function isInteger(type: ValueType): boolean {
  return type.name === "int" || type.name === "long" || type.name === "bigint";
}

export function isCollection(type: ValueType): boolean {
  return type.items !== undefined || type.name === "string";
}

/** The type and the types of its items, outermost first. */
export function nestedTypes(type: ValueType): ValueType[] {
  return type.items ? [type, ...nestedTypes(type.items)] : [type];
}

/** Whether its refinements read no param, so that what is worked out from them holds in every scope. */
export function isSelfContained(type: ValueType): boolean {
  return nestedTypes(type).every(({ range, length, totalLength, equals, where }) => {
    const bounds = [range, length, totalLength].flatMap((ends) => (ends ? [ends.low, ends.high] : []));
    return [...bounds, equals, where].every((expression) => !expression?.names.length);
  });
}

/** What `length` counts: items, characters or nodes. */
export function lengthOf(type: ValueType, value: Value): number {
  if (typeof value === "string") return characterCount(value);
  if (!Array.isArray(value)) return 0;
  if (type.name !== "binary-tree") return value.length;
  let nodes = 0;
  for (const entry of value) if (entry !== null) nodes++;
  return nodes;
}

/** Such as `list of list of int`. */
export function describeType(type: ValueType): string {
  return type.items ? `${type.name} of ${describeType(type.items)}` : type.name;
}

/** The ends of a range for these params. Bounds of a `bigint` are BigInts; all others are numbers. */
export function boundsOf<T extends number | bigint = number>(range: Range, scope: Scope): [T, T] {
  const low = range.low.evaluate(scope) as T;
  return [low, range.high === range.low ? low : (range.high.evaluate(scope) as T)];
}
