import type { Family, Random } from "kata-judge";

type Input = { nums: number[] };

const LARGEST = 100_000;
const LONGEST = 3000;
/** This many consecutive values make 20,000 triples. All 3,000 would make a million, too many to judge quickly. */
const LONGEST_RUN = 400;

const lengthFor = (size: number): number => Math.max(3, size);

/** A triple that adds up to 0, often with an extreme value or two equal ones. */
function triple(random: Random): number[] {
  const sign = random.pick([-1, 1]);
  const most = random.pick([LARGEST, 2 * random.int(0, LARGEST / 2)]);
  const part = random.pick([0, most / 2, random.int(0, most)]);
  return [most, -part, part - most].map((value) => sign * value + 0);
}

export const families: Record<string, Family<Input>> = {
  planted: (random, size) => ({
    nums: random.shuffle(
      random
        .list(size, () => triple(random))
        .flat()
        .slice(0, lengthFor(size)),
    ),
  }),
  consecutive: (random, size) => {
    const run = size < LONGEST ? Math.min(lengthFor(size), 100) : LONGEST_RUN;
    return { nums: random.shuffle(random.list(lengthFor(size), (index) => (index % run) - (run >> 1))) };
  },
  // The most triples of positions, for the fewest triples of values.
  "mostly-zeros": (random, size) => ({
    nums: random.list(lengthFor(size), () => (random.bool(size > 100 ? 0.99 : 0.6) ? 0 : random.int(-2, 2))),
  }),
  // Three odd numbers never add up to 0, so every search runs to its end.
  "all-odd": (random, size) => ({ nums: random.list(lengthFor(size), () => 2 * random.int(-size, size) + 1) }),
};
