import type { Family } from "kata-judge";

const [COLDEST, WARMEST] = [30, 100];

// Among random readings a warmer day soon comes, or never does.
export const families: Record<string, Family<{ temperatures: number[] }>> = {
  // Every day waits for the last one.
  "long-wait"(random, size) {
    const fall = random.pick([0, WARMEST - 1 - COLDEST]);
    const reading = (day: number): number => WARMEST - 1 - Math.round((fall * day) / size);
    return { temperatures: random.list(size, (day) => (day === size - 1 ? WARMEST : reading(day))) };
  },
  // The days of the cooling half are answered in reverse, a few at a time.
  valley(random, size) {
    const depth = Math.min(WARMEST - COLDEST - 1, size >> 1);
    const reading = (day: number): number => COLDEST + Math.round(depth * Math.abs((2 * day) / size - 1));
    return { temperatures: random.list(size, (day) => reading(day) + random.int(0, 1)) };
  },
};
