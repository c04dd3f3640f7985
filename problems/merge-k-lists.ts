import type { Family, Random } from "kata-judge";

const LONGEST = 500;
const LIMIT = 10_000;

function sortedValues(random: Random, size: number): number[] {
  const reach = Math.min(size, LIMIT);
  return random.list(size, () => random.int(-reach, reach)).sort((a, b) => a - b);
}

const fewestLists = (size: number): number => Math.ceil(size / LONGEST);

export const families: Record<string, Family<{ lists: number[][] }>> = {
  // The most lists, each of which belongs at the far end of all those before it.
  singles: (random, size) => ({ lists: sortedValues(random, size).map((value) => [value]) }),
  // Dealt like cards, so that a merge changes lists at every step.
  interleaved(random, size) {
    const values = sortedValues(random, size);
    const count = Math.max(fewestLists(size), random.int(2, 7));
    return { lists: random.list(count, (list) => values.filter((_, index) => index % count === list)) };
  },
  // The lists do not overlap, and many are empty.
  runs(random, size) {
    const values = sortedValues(random, size);
    const lists: number[][] = [];
    while (values.length > 0) lists.push(values.splice(0, random.int(1, Math.min(LONGEST, Math.ceil(size / 2)))));
    const empty = random.list(random.int(0, size - lists.length), (): number[] => []);
    return { lists: random.shuffle([...lists, ...empty]) };
  },
};
