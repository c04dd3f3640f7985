import type { Family, Random } from "kata-judge";

type Lists = { listA: number[]; listB: number[]; skipA: number };

/** Two lists of this length are within the bound on the product of the lengths. */
const LONGEST_PAIR = 12_000;
const MOST_PAIRS = 150_000_000;

function joined(random: Random, lengthA: number, lengthB: number, shared: number): Lists {
  const largest = random.pick([1, 2, 100_000, 100_000]);
  const values = (count: number): number[] => random.list(count, () => random.int(1, largest));
  const tail = values(shared);
  return {
    listA: values(lengthA - shared).concat(tail),
    listB: values(lengthB - shared).concat(tail),
    skipA: lengthA - shared,
  };
}

export const families: Record<string, Family<Lists>> = {
  // The values are the same all along, so only the nodes tell where the lists meet.
  "equal-values"(random, size) {
    const values = random.list(Math.min(size, LONGEST_PAIR), () => random.int(1, 100_000));
    return { listA: values, listB: values, skipA: random.pick([0, values.length, random.int(0, values.length)]) };
  },
  "late-or-never"(random, size) {
    const length = Math.min(size, LONGEST_PAIR);
    return joined(random, length, Math.max(1, length + random.int(-2, 2)), random.int(0, 1));
  },
  // The shorter list is often no more than the end of the longer.
  lopsided(random, size) {
    const short = random.int(1, Math.min(size, Math.floor(MOST_PAIRS / size)));
    const shared = random.pick([short, short - 1, random.int(0, short)]);
    return random.bool() ? joined(random, size, short, shared) : joined(random, short, size, shared);
  },
};
