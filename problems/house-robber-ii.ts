import type { Family } from "kata-judge";

export const families: Record<string, Family<{ nums: number[] }>> = {
  // The best plan for a row would take both ends.
  "rich-ends": (random, size) => ({
    nums: random.list(size, (house) =>
      house === 0 || house === size - 1 ? random.int(600, 1000) : random.int(0, 500),
    ),
  }),
  // With nearly equal houses, the choice at one end is felt all the way round.
  "nearly-equal"(random, size) {
    const least = random.int(0, 990);
    return { nums: random.list(size - random.int(0, Math.min(1, size - 1)), () => least + random.int(0, 10)) };
  },
};
