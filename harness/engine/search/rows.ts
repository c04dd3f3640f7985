import type { Value } from "../../problem/model/value.ts";
import { compareValues } from "../../problem/model/value.ts";

/** Plain operations on rows of values, which edits and patterns share. */

export const positionsUpTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

export const sumOf = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

export const ascending = (amounts: number[]): number[] => Array.from(Float64Array.from(amounts).sort());

export const rotated = <T>(row: T[], start: number): T[] => [...row.slice(start), ...row.slice(0, start)];

/** The members' positions in the order of their values: rising, or falling if `sign` is -1. */
export function sortedPositions(members: Value[], sign = 1): number[] {
  return positionsUpTo(members.length).sort((a, b) => sign * compareValues(members[a] ?? null, members[b] ?? null));
}

/** Term `at` of the Thue-Morse sequence: whether `at` has an odd count of 1 bits. */
export function hasOddBits(at: number): boolean {
  let isOdd = false;
  for (let rest = at; rest > 0; rest &= rest - 1) isOdd = !isOdd;
  return isOdd;
}
