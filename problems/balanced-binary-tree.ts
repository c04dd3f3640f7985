import type { Family, Random } from "kata-judge";
import { type Branch, depthsWithin, SIDES, toNodes, toTree } from "./_tree-nodes.ts";
import type { Tree } from "./_trees.ts";

// Measuring the height at every node is an accepted method, so the trees stay within its reach.
export const valid = ({ root }: { root: Tree }): true | string => depthsWithin(root, 2_000_000);

/** A balanced tree of up to `size` nodes, in which this share of the nodes have subtrees of different heights. */
function balanced(random: Random, size: number, uneven: number): Tree {
  const build = (height: number): Branch | undefined => {
    if (height <= 0) return undefined;
    const [left, right] = random.shuffle([build(height - 1), build(height - (random.bool(uneven) ? 2 : 1))]);
    return { val: random.int(-9, 9), left, right };
  };
  // The sparsest such trees grow by the golden ratio with each level, and full ones double.
  const growth = uneven === 1 ? 1.62 : 2;
  return toTree(build(Math.max(1, Math.floor(Math.log((size + 1) / growth) / Math.log(growth)) + (size < 99 ? 1 : 0))));
}

// A random tree of more than a few nodes is almost never balanced, or anywhere near it.
export const families: Record<string, Family<{ root: Tree }>> = {
  balanced: (random, size) => ({ root: balanced(random, size, random.pick([0.2, 0.6])) }),
  sparsest: (random, size) => ({ root: balanced(random, size, 1) }),
  "one-leaf-more"(random, size) {
    const nodes = toNodes(balanced(random, size, random.pick([0.5, 1])));
    random.pick(nodes.filter(({ left, right }) => !left && !right))[random.pick(SIDES)] = { val: 0 };
    return { root: toTree(nodes[0]) };
  },
  // Cutting off the lower subtree changes no height, so only this one node can show the fault.
  "one-node-off"(random, size) {
    const nodes = toNodes(balanced(random, size, random.pick([0, 0.3])));
    const high = nodes.filter(({ left, right }) => (left?.left ?? left?.right) && (right?.left ?? right?.right));
    if (high.length > 0) random.pick(high)[random.pick(SIDES)] = undefined;
    return { root: toTree(nodes[0]) };
  },
};
