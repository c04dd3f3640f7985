import type { Family, Random } from "kata-judge";

const LARGEST = 10 ** 9;

function differentValues(random: Random, size: number): number[] {
  const reach = random.pick([size, LARGEST]);
  return random.distinct(size, -reach, reach);
}

// A long random list has several repeats, and a search meets one early.
export const families: Record<string, Family<{ nums: number[] }>> = {
  "no-repeat": (random, size) => ({ nums: differentValues(random, size) }),
  "one-repeat"(random, size) {
    const nums = differentValues(random, Math.max(1, size - 1));
    const copy = random.pick([nums[0], nums.at(-1), random.pick(nums)]) as number;
    return { nums: nums.toSpliced(random.pick([nums.length, random.int(0, nums.length)]), 0, copy) };
  },
  // Once sorted, the two copies come first or last.
  "repeat-at-an-end"(random, size) {
    const nums = differentValues(random, Math.max(1, size - 1));
    const extreme = random.pick([Math.min, Math.max]);
    return { nums: random.shuffle([...nums, nums.reduce((a, b) => extreme(a, b))]) };
  },
};
