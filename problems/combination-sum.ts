import type { Family } from "kata-judge";

type Sum = { candidates: number[]; target: number };

const MOST_WAYS = 149;
/** Lets through a search that tries every order and drops the repeats afterwards. */
const MOST_ORDERED_LISTS = 200_000;

export function valid({ candidates, target }: Sum): true | string {
  const ways = [1, ...new Array<number>(target).fill(0)];
  for (const value of candidates) {
    for (let total = value; total <= target; total++) ways[total] = (ways[total] ?? 0) + (ways[total - value] ?? 0);
  }
  if ((ways[target] ?? 0) > MOST_WAYS) return "there must be fewer than 150 ways";
  const within: number[] = [];
  for (let total = 0; total <= target; total++) {
    within.push(candidates.reduce((lists, value) => lists + (within[total - value] ?? 0), 1));
  }
  return (within[target] ?? 0) <= MOST_ORDERED_LISTS || "at most 200,000 ordered lists may stay within the target";
}

export const families: Record<string, Family<Sum>> = {
  // The highest target that the promises allow.
  "many-ways"(random, size) {
    const candidates = random.distinct(size, 2, Math.min(40, 2 * size + 6));
    let target = 40;
    while (valid({ candidates, target }) !== true) target--;
    return { candidates, target };
  },
  "long-lists": (random, size) => ({
    candidates: random.shuffle([random.int(2, 3), ...random.distinct(Math.min(size - 1, 4), 9, 40)]),
    target: random.int(36, 40),
  }),
};
