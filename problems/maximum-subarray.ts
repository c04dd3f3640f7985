import type { Family } from "kata-judge";

type Input = { nums: number[] };

const LARGEST = 10_000;

export const families: Record<string, Family<Input>> = {
  "all-negative": (random, size) => {
    const highest = -random.pick([1, random.int(1, LARGEST)]);
    return { nums: random.list(size, () => random.int(-LARGEST, highest)) };
  },
  // One long run gains on the whole, in spite of its dips, and everything round it loses.
  "rich-stretch": (random, size) => {
    const reach = size > 20 ? LARGEST : 9;
    const [start, end] = [random.int(0, size / 3), random.int(Math.floor((2 * size) / 3), size)];
    const sign = (index: number): number => (index >= start && index < end ? 1 : -1);
    return { nums: random.list(size, (index) => sign(index) * random.int(-reach / 2, reach)) };
  },
  // Each dip is only just worth crossing, or only just not.
  "close-calls": (random, size) => {
    const height = random.int(2, size > 20 ? LARGEST - 2 : 9);
    return { nums: random.list(size, (index) => (index % 2 === 0 ? height : -height) + random.int(-2, 2)) };
  },
  // The running total falls as far as it can before the best run starts.
  "fall-then-rise": (random, size) => {
    const turn = random.int(size >> 1, size - 1);
    return { nums: random.list(size, (index) => (index < turn ? -1 : 1) * random.int(LARGEST - 3, LARGEST)) };
  },
  // A good run, then a fall too deep to recover from, and then a better run.
  "second-peak": (random, size) => {
    const peak = Math.ceil(size / 5);
    const isPeak = (index: number): boolean => index < peak || index >= size - peak;
    return {
      nums: random.list(size, (index) =>
        index === 0 ? random.int(1, LARGEST - 1) : isPeak(index) ? LARGEST : -LARGEST,
      ),
    };
  },
};
