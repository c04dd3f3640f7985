import type { Family } from "kata-judge";

type Input = { nums: number[] };

export function valid({ nums }: Input): true | string {
  let reach = 0;
  for (let at = 0; at <= reach && at < nums.length; at++) reach = Math.max(reach, at + (nums[at] as number));
  return reach >= nums.length - 1 || "the last index must be reachable";
}

/** Raises each 0 that nothing jumps over. */
function passable(nums: number[]): Input {
  let reach = 0;
  return {
    nums: nums.map((value, at) => {
      const jump = reach === at && at < nums.length - 1 ? Math.max(1, value) : value;
      reach = Math.max(reach, at + jump);
      return jump;
    }),
  };
}

export const families: Record<string, Family<Input>> = {
  "short-hops"(random, size) {
    const longest = random.pick([2, 4, 9]);
    return passable(random.list(size, () => random.int(0, longest)));
  },
  "rare-leaps"(random, size) {
    const longest = Math.min(1000, Math.ceil(size / 4));
    return passable(random.list(size, () => random.int(0, random.bool(3 / (longest + 5)) ? longest : 2)));
  },
  // Every jump of a stretch gets to the same place, so there are many equally good ways.
  "falling-stretches"(random, size) {
    const period = random.int(1, Math.min(1000, size));
    return passable(random.list(size, (at) => period - (at % (period + 1))));
  },
};
