import type { Random } from "../../problem/model/hooks.ts";
import { hasOddBits, positionsUpTo } from "./rows.ts";
import type { ReducedBases } from "./zero-hash.ts";
import { zeroHashDigits } from "./zero-hash.ts";

/** Two different rows to which a weak hash gives the same value. Their members are numbered from 0. */
export type Collision = [number[], number[]];

/** At most about `longest` members, none above `largest`. `isMirrored` is for the two halves of a false palindrome. */
export type CollisionFinder = (
  random: Random,
  largest: number,
  longest: number,
  isMirrored?: boolean,
) => Collision | undefined;

const WORD_SIZES = [2n ** 32n, 2n ** 64n];

const repeated = (counts: number[]): number[] =>
  counts.flatMap((count, member) => new Array<number>(count).fill(member));

/** Collisions that need no constant: equal sums of powers, and the Thue-Morse pair, which any odd base confuses modulo a power of 2. */
function classicCollision(random: Random, longest: number): Collision {
  if (random.bool(0.6)) {
    const all = positionsUpTo(random.pick([4, 8, 16]));
    return [all.filter(hasOddBits), all.filter((member) => !hasOddBits(member))];
  }
  const row = positionsUpTo(
    random.pick([4, 16, 128, 256, 1024, 2048].filter((length) => length <= Math.max(4, longest))),
  );
  return [row.map((at) => Number(hasOddBits(at))), row.map((at) => Number(!hasOddBits(at)))];
}

/** For a hash of how often each member occurs: counts that wrap at `count`, or that carry into the next member's. */
function countCollision(random: Random, count: number): Collision {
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
  return random.pick(counts).map(repeated) as Collision;
}

/** The source does not say which number is what, so any may be a base or a modulus. */
export function collisionFinder(numbers: number[]): CollisionFinder {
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
  const reduced: ReducedBases = new Map();
  return (random, largest, longest, isMirrored = false) => {
    const kind = random();
    const counts = [32, 64, ...whole.map(Number)].filter((count) => count < longest);
    if (kind < 0.25 && counts.length > 0)
      return countCollision(random, random.pick(counts) + random.pick([0, 0, 0, 1]));
    if (kind < 0.4 || bases.length === 0) return classicCollision(random, longest);
    const hashes = random.list(stated.length > 1 && random.bool(0.3) ? 2 : 1, () => ({
      base: random.pick(bases),
      modulus: random.pick(moduli),
    }));
    if (hashes.some(({ base, modulus }) => base >= modulus - 1n || (hashes.length > 1 && !stated.includes(modulus))))
      return undefined;
    const isCounted = !isMirrored && random.bool(0.25);
    const most = isCounted ? Math.min(40, longest >> 2) : largest;
    const key = `${most} ${isMirrored} ${hashes.map(({ base, modulus }) => `${base} ${modulus}`).sort()}`;
    if (!known.has(key)) known.set(key, zeroHashDigits(hashes, most, isMirrored, reduced));
    const digits = !isMirrored && random.bool(0.7) ? known.get(key)?.toReversed() : known.get(key);
    if (!digits) return undefined;
    const pair = [1, -1].map((sign) => digits.map((digit) => Math.max(0, sign * digit))) as Collision;
    if (!isCounted) return pair;
    // Rows of different lengths are often told apart before any hash, so the digits are multiplied by x - 1, and add up to 0.
    const even = [...digits, 0].map((digit, at) => digit - (digits[at - 1] ?? 0));
    return [1, -1].map((sign) =>
      repeated((random.bool(0.7) ? even : digits).map((digit) => Math.max(0, sign * digit))),
    ) as Collision;
  };
}
