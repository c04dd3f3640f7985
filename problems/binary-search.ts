import type { Family, Random } from "kata-judge";
import { rising } from "kata-judge/generators";

const LIMIT = 9999;

function someValues(random: Random, size: number): number[] {
  const reach = Math.min(LIMIT, random.pick([size, LIMIT]));
  return rising(random, size, -reach, reach);
}

// A random target is seldom in a short list.
export const families: Record<string, Family<{ nums: number[]; target: number }>> = {
  present(random, size) {
    const nums = someValues(random, size);
    return { nums, target: random.pick(nums) };
  },
  "at-an-end"(random, size) {
    const nums = someValues(random, size);
    return { nums, target: (nums.at(random.int(-1, 0)) as number) + random.pick([-1, 0, 0, 0, 1]) };
  },
  "in-a-gap"(random, size) {
    const nums = someValues(random, size + 1);
    const [target] = nums.splice(random.int(0, size), 1) as [number];
    return { nums, target };
  },
};
