import type { Family, Random, TreeShape } from "kata-judge";
import { rising } from "kata-judge/generators";
import { withinLevels } from "./_levels.ts";

type Query = { root: (number | null)[]; p: number; q: number };

// Solutions that copy the path at each step, or search one path for the nodes of the other, are quadratic in the height.
const MOST_LEVELS = 2000;

export const valid = ({ root }: Query): true | string => withinLevels(root, MOST_LEVELS);

function closeInOrder(random: Random, size: number, shape: TreeShape): Query {
  const count = Math.max(2, size);
  const reach = random.pick([count, 10 ** 9]);
  const values = rising(random, count, -reach, reach);
  const first = random.int(0, count - 2);
  const second = Math.min(count - 1, first + random.int(1, 4));
  const [p, q] = random.shuffle([values[first], values[second]]) as [number, number];
  return { root: random.tree(values, shape), p, q };
}

// Two random nodes nearly always part close to the root.
export const families: Record<string, Family<Query>> = {
  "part-low-down": (random, size) => closeInOrder(random, size, random.pick(["random", "complete"])),
  deep: (random, size) =>
    closeInOrder(random, Math.min(size, MOST_LEVELS), random.pick(["left", "right", "zigzag", "comb"])),
};
