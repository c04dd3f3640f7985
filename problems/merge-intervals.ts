import type { Family, Random } from "kata-judge";

type Interval = [start: number, end: number];
type Input = { intervals: Interval[] };

const FARTHEST = 10_000;

/** Long random intervals merge into one, so these are short enough to leave gaps. */
function scattered(random: Random, size: number, longest: () => number): Input {
  const span = Math.min(FARTHEST, 4 * size);
  const offset = random.pick([0, FARTHEST - span, random.int(0, FARTHEST - span)]);
  return {
    intervals: random.list(size, (): Interval => {
      const start = random.int(0, span);
      return [offset + start, offset + Math.min(span, start + random.int(0, longest()))];
    }),
  };
}

export const families: Record<string, Family<Input>> = {
  short: (random, size) => scattered(random, size, () => 3),
  "inside-long-ones": (random, size) => scattered(random, size, () => (random.bool(2 / (size + 2)) ? 2 * size : 1)),
  // Each one touches the last or misses it by one.
  chain: (random, size) => {
    const stride = size > FARTHEST / 4 ? 1 : random.int(1, 4);
    const gaps = random.pick([0, 0.3]);
    const link = (index: number): Interval => [index * stride, (index + 1) * stride - (random.bool(gaps) ? 1 : 0)];
    return { intervals: random.shuffle(random.list(size, link)) };
  },
  // The longest answer.
  "all-apart": (random, size) => ({
    intervals: random.distinct(size, 0, Math.min(FARTHEST, 2 * size)).map((point) => [point, point]),
  }),
  // Nothing overlaps until the second half of the list, where the search for a pair takes longest.
  "late-overlaps": (random, size) => {
    const apart = size >> 1;
    const place = (index: number): Interval => (index < apart ? [index, index] : [random.int(apart, size), size]);
    return { intervals: random.list(size, place) };
  },
  // Pairs such as [1, 234] and [12, 34], whose ends have the same digits when joined.
  "same-digits": (random, size) => {
    const pair = (): Interval[] => {
      const [tens, units, end] = [random.int(1, 4), random.int(1, 9), random.int(50, 99)];
      return [
        [tens, 100 * units + end],
        [10 * tens + units, end],
      ];
    };
    return { intervals: random.shuffle(random.list(Math.ceil(Math.min(size, 100) / 4), pair).flat()) };
  },
};
