import type { Family, Random } from "kata-judge";

/** The end is reached by one chain of jumps, and nothing that a jump passes over gets farther than it does. */
function oneWay(random: Random, size: number): number[] {
  const longest = random.pick([2, 5, 40, size]);
  const nums: number[] = [];
  while (nums.length < size - 1) {
    const length = Math.min(random.int(1, longest), size - 1 - nums.length);
    // Sometimes the jump that matters starts inside the one before it.
    const early = nums.length > 1 && random.bool(0.4) ? 1 : 0;
    if (early) nums[nums.length - 1] = length + 1;
    nums.push(early ? 0 : length);
    for (let left = length - 1; left > 0; left--) nums.push(random.int(0, left));
  }
  return [...nums, random.int(0, 1)];
}

// Random values are so large that the first jump nearly always settles it.
export const families: Record<string, Family<{ nums: number[] }>> = {
  "only-just": (random, size) => ({ nums: oneWay(random, size) }),
  "one-short"(random, size) {
    const wall = Math.max(0, random.pick([size - 2, random.int(0, size - 1)]));
    return { nums: oneWay(random, size).map((jump, at) => (at <= wall ? Math.min(jump, wall - at) : jump)) };
  },
  // There are exponentially many ways to the same dead end.
  "all-to-a-zero": (random, size) => ({ nums: random.list(size, (at) => Math.max(0, size - 2 - at)) }),
  "short-hops": (random, size) => ({ nums: random.list(size, () => random.int(0, Math.ceil(Math.log2(size + 1)))) }),
};
