import type { Input, Value } from "./value.ts";

/** `left`, `right` and `zigzag` are chains. A `comb` is a chain with twigs, so it is deep and still branches. */
export type TreeShape = "random" | "complete" | "left" | "right" | "zigzag" | "comb";

/** The seeded source of chance that a family is given. Bounds are inclusive. */
export interface Random {
  /** A number from 0 up to but not including 1. */
  (): number;
  int(low: number, high: number): number;
  float(low: number, high: number): number;
  bigint(low: bigint, high: bigint): bigint;
  bool(chance?: number): boolean;
  pick<T>(items: ArrayLike<T>): T;
  /** A shuffled copy. */
  shuffle<T>(items: readonly T[]): T[];
  list<T>(length: number, item: (index: number) => T): T[];
  /** `alphabet` is taken letter by letter. */
  string(length: number, alphabet: string): string;
  /** Different integers, in random order. */
  distinct(count: number, low: number, high: number): number[];
  /** A binary tree whose in-order walk gives `values`; sorted values make a search tree. */
  tree<T extends Value>(values: readonly T[], shape?: TreeShape): (T | null)[];
}

/** Makes an input of about `size`, which runs from 1 to the largest length or size that the spec allows. */
export type Family<I = Input> = (random: Random, size: number) => I;

/** What `problems/<id>.ts` may export. */
export interface Hooks {
  valid?: ((input: Input) => boolean | string) | undefined;
  families?: Record<string, Family> | undefined;
  check?: ((input: Input, actual: Value, expected: Value) => boolean | string) | undefined;
  draw?: ((input: Input, output: Value) => string | undefined) | undefined;
}
