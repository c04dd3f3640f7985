import type { Family, Random } from "kata-judge";
import { rising } from "kata-judge/generators";

type Rotated = { nums: number[] };

const LIMIT = 5000;

export function valid({ nums }: Rotated): true | string {
  const drops = nums.filter((value, index) => value > (nums[(index + 1) % nums.length] as number));
  return drops.length <= 1 || "nums is not a rotation of a sorted list";
}

function rotated(random: Random, size: number, moved: number): Rotated {
  const [low, high] = random.pick<[number, number]>([
    [-LIMIT, LIMIT],
    [-size, size],
    [1, LIMIT],
    [-LIMIT, -1],
  ]);
  const sorted = rising(random, size, low, high);
  return { nums: [...sorted.slice(moved), ...sorted.slice(0, moved)] };
}

// A random list is almost never a rotation.
export const families: Record<string, Family<Rotated>> = {
  anywhere: (random, size) => rotated(random, size, random.int(0, size - 1)),
  "near-an-end": (random, size) => rotated(random, size, random.int(-2, 2)),
  "near-the-middle": (random, size) => rotated(random, size, (size >> 1) + random.int(-1, 1)),
};
