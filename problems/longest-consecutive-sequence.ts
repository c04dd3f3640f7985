import type { Family, Random } from "kata-judge";

const LARGEST = 10 ** 9;

/** A lowest value with room for `span` more: at either end of the range, across zero, or anywhere. */
const lowestFor = (random: Random, span: number): number =>
  random.pick([-LARGEST, LARGEST - span, random.int(-span, 0), random.int(-LARGEST, LARGEST - span)]);

// Random values are hardly ever neighbours.
export const families: Record<string, Family<{ nums: number[] }>> = {
  "one-run"(random, size) {
    const lowest = lowestFor(random, size - 1);
    const run = random.list(size, (index) => lowest + index);
    return { nums: random.pick([run, run.toReversed(), random.shuffle(run), random.shuffle(run)]) };
  },
  // Runs with repeats inside them, and a single number missing between them.
  "broken-runs"(random, size) {
    let value = lowestFor(random, 2 * size);
    const nums = random.list(size, () => {
      if (random.bool(0.75)) value += random.bool(1 / Math.sqrt(size)) ? 2 : 1;
      return value;
    });
    return { nums: random.shuffle(nums) };
  },
  // Each copy of an end starts the walk again, unless the loop is over the set.
  "repeated-ends"(random, size) {
    const span = size >> 1;
    const lowest = lowestFor(random, span);
    const nums = random.list(size, (index) => lowest + (index <= span ? index : random.pick([0, span])));
    return { nums: random.shuffle(nums) };
  },
};
