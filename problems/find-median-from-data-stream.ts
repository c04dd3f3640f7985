import type { Family, Random } from "kata-judge";

type Call = [name: string, ...values: number[]];

/** Asks for the median after every number. */
const stream =
  (value: (random: Random, index: number, count: number) => number): Family<{ calls: Call[] }> =>
  (random, size) => {
    const count = Math.ceil(size / 2);
    const sign = random.pick([-1, 1]);
    const pair = (index: number): Call[] => [["addNum", sign * value(random, index, count) + 0], ["findMedian"]];
    return { calls: [["MedianFinder"], ...random.list(count, pair).flat()] };
  };

// The median of random numbers hardly moves.
export const families = {
  drifting: stream((random, index, count) => 3 * index - count + random.int(0, 4)),
  // The median ends among the first numbers, which were far from it for a long time.
  "there-and-back": stream((random, index, count) => (index < count / 2 ? index : -index) * 3 + random.int(0, 2)),
  "two-clusters": stream((random) => random.pick([-1, 1]) * random.int(99_990, 100_000)),
};
