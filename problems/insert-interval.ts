import type { Family, Random } from "kata-judge";
import type { Pair } from "kata-judge/generators";

type Input = { intervals: Pair[]; newInterval: Pair };

const FARTHEST = 100_000;

export function valid({ intervals }: Input): true | string {
  const areApart = intervals.every(([start], at) => start > (intervals[at - 1]?.[1] ?? -1));
  return areApart || "each interval has to start after the one before it ends";
}

/** Intervals with small gaps, some of them single points. The new one has its ends on or beside those of the chosen two. */
const inserting =
  (choose: (random: Random, last: number) => Pair): Family<Input> =>
  (random, size) => {
    const step = random.pick([2, 4, Math.floor(FARTHEST / (2 * size + 2))]);
    let end = random.pick([-1, 3, FARTHEST - 2 * size * step]);
    const intervals = random.list(size, (): Pair => {
      const start = end + random.int(1, step);
      end = start + random.int(0, step);
      return [start, end];
    });
    const near = (at: number): number =>
      Math.max(0, Math.min(FARTHEST, random.pick(intervals[at] as Pair) + random.pick([-2, -1, 0, 0, 1, 2])));
    return {
      intervals,
      newInterval: choose(random, size - 1)
        .map(near)
        .sort((a, b) => a - b) as Pair,
    };
  };

// Random intervals are almost never in order and apart.
export const families = {
  anywhere: inserting((random, last) => [random.int(0, last), random.int(0, last)]),
  short: inserting((random, last) => {
    const at = random.int(0, last);
    return [at, Math.min(last, at + random.int(0, 1))];
  }),
  "at-the-start": inserting((random, last) => [0, random.pick([0, 0, random.int(0, last)])]),
  "at-the-end": inserting((random, last) => [random.pick([last, last, random.int(0, last)]), last]),
  "over-all": inserting((_, last) => [0, last]),
};
