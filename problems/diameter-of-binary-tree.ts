import type { Family } from "kata-judge";
import { type Branch, DEEP_SHAPES, depthsWithin, SIDES, someTree, toNodes, toTree } from "./_tree-nodes.ts";
import type { Tree } from "./_trees.ts";

// Measuring the height at every node is an accepted method, so the trees stay within its reach.
export const valid = ({ root }: { root: Tree }): true | string => depthsWithin(root, 2_000_000);

const LONGEST_CHAIN = 2000;

export const families: Record<string, Family<{ root: Tree }>> = {
  deep: (random, size) => ({
    root: someTree(random, Math.min(size, LONGEST_CHAIN), () => random.int(-100, 100), DEEP_SHAPES),
  }),
  // Two long arms under a shorter stem, so that the longest path misses the root.
  "low-fork"(random, size) {
    const value = (): number => random.int(-100, 100);
    const arm = Math.floor(Math.min(size, LONGEST_CHAIN) * 0.4);
    const [left, right] = SIDES.map(() => toNodes(someTree(random, arm, value, DEEP_SHAPES))[0]);
    let top: Branch = { val: value(), left, right };
    for (let stem = random.int(1, 1 + (arm >> 2)); stem > 0; stem--) top = { val: value(), [random.pick(SIDES)]: top };
    return { root: toTree(top) };
  },
};
