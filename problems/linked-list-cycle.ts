import type { Family, Random } from "kata-judge";

function someValues(random: Random, size: number): number[] {
  const reach = random.pick([0, 1, 100_000]);
  return random.list(size, () => random.int(-reach, reach));
}

// A random `pos` nearly always makes a cycle.
export const families: Record<string, Family<{ head: number[]; pos: number }>> = {
  "no-cycle": (random, size) => ({ head: someValues(random, size), pos: -1 }),
  "only-looks-like-one"(random, size) {
    const lap = random.distinct(random.int(1, Math.ceil(size / 3)), -100_000, 100_000);
    return { head: random.list(size, (index) => lap[index % lap.length] as number), pos: -1 };
  },
  "longest-or-shortest": (random, size) => ({
    head: someValues(random, size),
    pos: random.pick([0, Math.min(1, size - 1), Math.max(0, size - 2), size - 1]),
  }),
};
