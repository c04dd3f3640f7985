import type { Family } from "kata-judge";
import { DEEP_SHAPES, depthsWithin } from "./_tree-nodes.ts";
import type { Tree } from "./_trees.ts";

// Carrying the whole path is an accepted method, so the trees stay within its reach.
export const valid = ({ root }: { root: Tree }): true | string => depthsWithin(root, 5_000_000);

const LONGEST_CHAIN = 3000;

/** Values that rise down the tree, but for some noise. Among random values few nodes are good. */
const rising =
  (deep: boolean): Family<{ root: Tree }> =>
  (random, size) => {
    const count = deep ? Math.min(size, LONGEST_CHAIN) : size;
    const shape = random.tree(new Array<number>(count).fill(0), deep ? random.pick(DEEP_SHAPES) : "random");
    const step = Math.min(0.5, 9000 / shape.length);
    const start = random.pick([-10_000, -Math.floor((step * shape.length) / 2)]);
    return { root: shape.map((val, at) => (val === null ? null : start + Math.floor(at * step) + random.int(0, 3))) };
  };

export const families = { "mostly-good": rising(false), deep: rising(true) };
