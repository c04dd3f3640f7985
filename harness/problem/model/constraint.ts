import type { Place } from "./diagnostic.ts";
import type { Value } from "./value.ts";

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

/** What a spec says to narrow a type. Each type's `keys` tell which apply to it; the last four apply to all. */
export interface Constraints {
  range?: Range | undefined;
  length?: Range | undefined;
  totalLength?: Range | undefined;
  alphabet?: string[] | undefined;
  pattern?: Pattern | undefined;
  sorted?: boolean | undefined;
  distinct?: boolean | undefined;
  nullable?: boolean | undefined;
  oneOf?: Value[] | undefined;
  equals?: Expression | undefined;
  where?: Expression | undefined;
}

export interface Violation {
  /** Where in the input, such as `grid[2][0]`. */
  path: string;
  /** The rule that is broken, as the spec has it. */
  constraint: string;
  detail: string;
  place?: Place | undefined;
}

export type Test = (value: Value) => Violation | undefined;

/** An attempt at an input came to nothing. Not an `Error`, since it is thrown often and needs no stack. */
export class Rejection {
  readonly constraint: string;
  readonly place: Place | undefined;

  constructor(constraint: string, place?: Place) {
    this.constraint = constraint;
    this.place = place;
  }
}

/** The ends of a range for these params. Bounds of a `bigint` are BigInts; all others are numbers. */
export function boundsOf<T extends number | bigint = number>(range: Range, scope: Scope): [T, T] {
  const low = range.low.evaluate(scope) as T;
  return [low, range.high === range.low ? low : (range.high.evaluate(scope) as T)];
}

export const clamp = <T extends number | bigint>(value: T, low: T, high: T): T =>
  value < low ? low : value > high ? high : value;
