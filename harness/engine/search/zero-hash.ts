import { reducedBasis } from "./lattice.ts";
import { positionsUpTo, sumOf } from "./rows.ts";

/** Finds a row whose polynomial hash is 0. Any two rows that differ by it then collide. */

export interface Hash {
  base: bigint;
  modulus: bigint;
}

/** Reduction is slow and does not depend on how large a digit may be, so a caller that asks often keeps its results here. */
export type ReducedBases = Map<string, number[][]>;

const LENGTHS = [2, 3, 4, 6, 8, 10, 14, 20, 26];
/** The hashes' columns are multiplied by this, so that only a row in which they are 0 is short. */
const HEAVY = 2n ** 20n;

/** Short rows, each `length` digits followed by what every hash makes of them. */
function shortRows(hashes: Hash[], length: number, isMirrored: boolean): number[][] {
  const unit = (at: number): bigint[] => positionsUpTo(length).map((place) => (place === at ? 1n : 0n));
  const weightAt = (at: number, { base, modulus }: Hash): bigint =>
    (base ** BigInt(at) - (isMirrored ? base ** BigInt(2 * length - 1 - at) : 0n)) % modulus;
  return reducedBasis([
    ...hashes.map((_, own) => [...unit(-1), ...hashes.map(({ modulus }, at) => (at === own ? HEAVY * modulus : 0n))]),
    ...positionsUpTo(length).map((at) => [...unit(at), ...hashes.map((hash) => HEAVY * weightAt(at, hash))]),
  ]).map((row) => row.map(Number));
}

/**
 * Digits within ±`largest`, not all 0, of which each of these hashes is 0, lowest power first. With `isMirrored` that
 * holds when they are followed by their own negatives in reverse, as when a row is compared with its reverse.
 */
export function zeroHashDigits(
  hashes: Hash[],
  largest: number,
  isMirrored = false,
  reduced: ReducedBases = new Map(),
): number[] | undefined {
  const bits = sumOf(hashes.map(({ modulus }) => modulus.toString(2).length));
  // A small base collides within a few digits. Any other needs as many bits as the moduli have.
  for (const length of LENGTHS.filter((one) => one <= 4 || one * Math.log2(2 * largest + 1) >= bits)) {
    const key = `${length} ${isMirrored} ${hashes.map(({ base, modulus }) => `${base} ${modulus}`)}`;
    const rows = reduced.get(key) ?? shortRows(hashes, length, isMirrored);
    reduced.set(key, rows);
    const found = rows.find((row) => row.every((entry, at) => Math.abs(entry) <= (at < length ? largest : 0)));
    if (found) return found.slice(0, length);
  }
  return undefined;
}
