import type { Family, Random } from "kata-judge";

type Input = { nums: number[]; k: number };

const LARGEST = 10_000;

export function valid({ nums, k }: Input): true | string {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  if (k > counts.size) return `k must be at most the number of different values, which is ${counts.size}`;
  const sorted = Int32Array.from(counts.values()).sort();
  return sorted.at(-k) !== sorted.at(-k - 1) || "there must be no tie for the last of the k places";
}

/** Gives a new value each count that `countOf` names, until the list is full, and picks a `k` that splits no tie. */
function withCounts(random: Random, size: number, countOf: (index: number) => number): Input {
  const counts: number[] = [];
  for (let room = size; room > 0 && counts.length <= 2 * LARGEST; room -= counts.at(-1) as number) {
    counts.push(Math.min(room, countOf(counts.length)));
  }
  counts.sort((a, b) => b - a);
  const reach = random.pick([Math.min(counts.length, LARGEST), LARGEST]);
  const values = random.distinct(counts.length, -reach, reach);
  const nums = values.flatMap((value, index) => new Array<number>(counts[index] as number).fill(value));
  const choices = counts.flatMap((count, index) => (count === counts[index + 1] ? [] : [index + 1]));
  return { nums: random.shuffle(nums), k: random.pick(choices.length > 1 ? choices.slice(0, -1) : choices) };
}

// A random `k` nearly always splits a tie.
export const families: Record<string, Family<Input>> = {
  "many-ties": (random, size) => withCounts(random, size, () => random.int(1, size > 1000 ? 12 : 4)),
  "no-ties": (random, size) => withCounts(random, size, (index) => index + 1),
  "few-values": (random, size) => withCounts(random, size, () => random.int(1, Math.ceil(size / 3))),
  "close-race": (random, size) => withCounts(random, size, () => Math.ceil(size / 5) + random.int(0, 1)),
};
