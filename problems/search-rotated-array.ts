import type { Family, Random } from "kata-judge";

type Search = { nums: number[]; target: number };

const LIMIT = 10_000;

export function valid({ nums }: Search): true | string {
  const drops = nums.filter((value, index) => value > (nums[(index + 1) % nums.length] as number));
  return drops.length <= 1 || "nums is not a rotation of a sorted list";
}

function rotated(random: Random, size: number): number[] {
  const reach = random.pick([size, size, LIMIT]);
  const sorted = random.distinct(size, -reach, reach).sort((a, b) => a - b);
  const anywhere = random.int(0, size - 1);
  const moved = random.pick([0, 1, size - 1, size >> 1, anywhere, anywhere, anywhere, anywhere]);
  return [...sorted.slice(moved), ...sorted.slice(0, moved)];
}

// A random list is almost never a rotation, and a random target almost never in it.
export const families: Record<string, Family<Search>> = {
  present(random, size) {
    const nums = rotated(random, size);
    return { nums, target: random.pick(nums) };
  },
  "at-an-end"(random, size) {
    const nums = rotated(random, size);
    return { nums, target: random.pick([nums[0], nums.at(-1)]) as number };
  },
  "at-the-drop"(random, size) {
    const nums = rotated(random, size);
    return { nums, target: random.pick([Math.min, Math.max])(...nums) };
  },
  absent(random, size) {
    const nums = rotated(random, size);
    const step = random.pick([-1, 1]);
    let target = random.pick([random.pick(nums), nums[0] as number, Math.min(...nums), Math.max(...nums)]);
    while (nums.includes(target)) target += step;
    return { nums, target: Math.max(-LIMIT, Math.min(LIMIT, target)) };
  },
};
