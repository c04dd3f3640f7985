import type { Random } from "../../problem/model/hooks.ts";
import { reducedBasis } from "./lattice.ts";
import { totalLengthOf } from "./patterns/sketch.ts";
import { hasOddBits } from "./patterns/strokes.ts";
import { positionsUpTo } from "./subject.ts";

/** Pairs of different rows that a weak hash takes for one. Their members are counted from 0. */
export type Twins = [number[], number[]];

/** At most about `longest` members, none above `largest`. `isMirrored` is for the two halves of a false palindrome. */
export type TwinFinder = (random: Random, largest: number, longest: number, isMirrored?: boolean) => Twins | undefined;

export interface Hash {
  base: bigint;
  modulus: bigint;
}

const LENGTHS = [2, 3, 4, 6, 8, 10, 14, 20, 26];
const WORD_SIZES = [2n ** 32n, 2n ** 64n];

/**
 * Small numbers, not all 0, that make 0 as the digits of each of these polynomial hashes, lowest power first. With
 * `isMirrored` they do so when followed by their own negatives in reverse, as when a row is held against its reverse.
 */
export function vanishingDigits(hashes: Hash[], largest: number, isMirrored = false): number[] | undefined {
  const bits = totalLengthOf(hashes.map(({ modulus }) => modulus.toString(2).length));
  const heavy = 2n ** 20n;
  // A small base collides within a few digits. Any other needs as many bits as the moduli have.
  for (const length of LENGTHS.filter((one) => one <= 4 || one * Math.log2(2 * largest + 1) >= bits)) {
    const unit = (at: number): bigint[] => positionsUpTo(length).map((place) => (place === at ? 1n : 0n));
    const weightAt = (at: number, { base, modulus }: Hash): bigint =>
      (base ** BigInt(at) - (isMirrored ? base ** BigInt(2 * length - 1 - at) : 0n)) % modulus;
    const basis = reducedBasis([
      ...hashes.map((_, own) => [...unit(-1), ...hashes.map(({ modulus }, at) => (at === own ? heavy * modulus : 0n))]),
      ...positionsUpTo(length).map((at) => [...unit(at), ...hashes.map((hash) => heavy * weightAt(at, hash))]),
    ]);
    const found = basis
      .map((row) => row.map(Number))
      .find((row) => row.every((entry, at) => Math.abs(entry) <= (at < length ? largest : 0)));
    if (found) return found.slice(0, length);
  }
  return undefined;
}

const repeated = (counts: number[]): number[] =>
  counts.flatMap((count, member) => new Array<number>(count).fill(member));

/** Those that need no constant: equal sums of powers, and the Thue-Morse pair, which any odd base confuses modulo a power of 2. */
function classicTwins(random: Random, longest: number): Twins {
  if (random.bool(0.6)) {
    const all = positionsUpTo(random.pick([4, 8, 16]));
    return [all.filter(hasOddBits), all.filter((member) => !hasOddBits(member))];
  }
  const row = positionsUpTo(
    random.pick([4, 16, 128, 256, 1024, 2048].filter((length) => length <= Math.max(4, longest))),
  );
  return [row.map((at) => Number(hasOddBits(at))), row.map((at) => Number(!hasOddBits(at)))];
}

/** Counts that wrap, or that carry into the next member's. */
function countedTwins(random: Random, count: number): Twins {
  const counts = [
    [
      [count, 0],
      [0, count],
    ],
    [
      [count, 0],
      [0, 1],
    ],
    [
      [0, count],
      [1, 0],
    ],
    [
      [count + 1, 0],
      [1, 0],
    ],
    [
      [count, 1, 0],
      [count, 0, 1],
    ],
    [
      [count, 0, 1],
      [0, count + 1, 0],
    ],
    [
      [count, 0, 1],
      [0, 1, count],
    ],
  ];
  return random.pick(counts).map(repeated) as Twins;
}

/** The source does not say which number is what, so any may be a base or a modulus. */
export function twinFinder(numbers: number[]): TwinFinder {
  const whole = numbers.filter((number) => Number.isInteger(number) && number > 2).map(BigInt);
  const isLikelyBase = (number: bigint): boolean => number > 25n && number % 2n === 1n;
  const bases = whole.flatMap((number) => new Array<bigint>(isLikelyBase(number) ? 4 : 1).fill(number));
  const isMask = (number: bigint): boolean => (number & (number + 1n)) === 0n;
  const stated = whole
    .filter((number) => number > 500n)
    .flatMap((number) => (isMask(number) ? [number, number + 1n] : [number]));
  const large = stated.filter((number) => number > 100_000n);
  const moduli = [...stated, ...large, ...large, ...large, ...WORD_SIZES, 2n ** 61n - 1n];
  const known = new Map<string, number[] | undefined>();
  return (random, largest, longest, isMirrored = false) => {
    const kind = random();
    const counts = [32, 64, ...whole.map(Number)].filter((count) => count < longest);
    if (kind < 0.25 && counts.length > 0) return countedTwins(random, random.pick(counts) + random.pick([0, 0, 0, 1]));
    if (kind < 0.4 || bases.length === 0) return classicTwins(random, longest);
    const hashes = random.list(stated.length > 1 && random.bool(0.3) ? 2 : 1, () => ({
      base: random.pick(bases),
      modulus: random.pick(moduli),
    }));
    if (hashes.some(({ base, modulus }) => base >= modulus - 1n || (hashes.length > 1 && !stated.includes(modulus))))
      return undefined;
    const isCounted = !isMirrored && random.bool(0.25);
    const most = isCounted ? Math.min(40, longest >> 2) : largest;
    const key = `${most} ${isMirrored} ${hashes.map(({ base, modulus }) => `${base} ${modulus}`).sort()}`;
    if (!known.has(key)) known.set(key, vanishingDigits(hashes, most, isMirrored));
    const digits = !isMirrored && random.bool(0.7) ? known.get(key)?.toReversed() : known.get(key);
    if (!digits) return undefined;
    const twins = [1, -1].map((sign) => digits.map((digit) => Math.max(0, sign * digit))) as Twins;
    if (!isCounted) return twins;
    // Rows of different lengths are often told apart before any hash, so the digits are multiplied by x - 1, and add up to 0.
    const even = [...digits, 0].map((digit, at) => digit - (digits[at - 1] ?? 0));
    return [1, -1].map((sign) =>
      repeated((random.bool(0.7) ? even : digits).map((digit) => Math.max(0, sign * digit))),
    ) as Twins;
  };
}
