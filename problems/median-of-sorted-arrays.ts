import type { Family, Random } from "kata-judge";

type Lists = { nums1: number[]; nums2: number[] };

const LIMIT = 1_000_000;

/** Round zero, or close to one end of the range, where a stand-in for infinity may be too small. */
function sortedValues(random: Random, count: number): number[] {
  const width = 4 * count;
  const low = random.pick([-2 * count, -2 * count, -LIMIT, LIMIT - width]);
  return random.list(count, () => random.int(low, low + width)).sort((a, b) => a - b);
}

const eitherWay = (random: Random, one: number[], other: number[]): Lists =>
  random.bool() ? { nums1: one, nums2: other } : { nums1: other, nums2: one };

// Two random lists are cut near their middles. These put the cut at an end, or anywhere.
export const families: Record<string, Family<Lists>> = {
  apart(random, size) {
    const other = random.pick([size, size - 1, random.int(0, size)]);
    const values = sortedValues(random, size + other);
    const cut = random.pick([size, other]);
    return eitherWay(random, values.slice(0, cut), values.slice(cut));
  },
  lopsided(random, size) {
    const values = sortedValues(random, size + 1);
    const at = random.pick([0, size - 1, size >> 1, random.int(0, size)]);
    const few = values.splice(at, random.int(1, 3));
    return eitherWay(random, few, values);
  },
  overlapping(random, size) {
    const values = sortedValues(random, 2 * size);
    const shift = random.int(0, size);
    const isFirst = (index: number): boolean =>
      index < shift || (index < 2 * size - shift && (index - shift) % 2 === 0);
    const second = values.filter((_, index) => !isFirst(index));
    return eitherWay(
      random,
      values.filter((_, index) => isFirst(index)),
      second.slice(random.int(0, 1)),
    );
  },
};
