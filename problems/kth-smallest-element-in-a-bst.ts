import type { Family } from "kata-judge";
import { searchTree } from "kata-judge/generators";
import { DEEP_SHAPES, depthsWithin } from "./_tree-nodes.ts";
import type { Tree } from "./_trees.ts";

// Counting the left subtree at every step down is an accepted method, so the trees stay within its reach.
export const valid = ({ root }: { root: Tree }): true | string => depthsWithin(root, 2_000_000);

const LONGEST_CHAIN = 2000;

export const families: Record<string, Family<{ root: Tree; k: number }>> = {
  deep(random, size) {
    const count = Math.min(size, LONGEST_CHAIN);
    return { root: searchTree(random, count, 0, 10_000, random.pick(DEEP_SHAPES)), k: random.int(1, count) };
  },
  "from-zero": (random, size) => ({
    root: searchTree(random, size, 0, size - 1),
    k: random.pick([1, size, random.int(1, size)]),
  }),
};
