import type { Family } from "kata-judge";
import { someTree } from "./_tree-nodes.ts";
import type { Tree } from "./_trees.ts";

export const families: Record<string, Family<{ root: Tree }>> = {
  "all-negative": (random, size) => ({ root: someTree(random, size, () => random.int(-1000, -1)) }),
  // Long paths pay, and have to weigh each loss on the way.
  "few-losses": (random, size) => ({
    root: someTree(random, size, () => (random.bool(0.2) ? random.int(-1000, -1) : random.int(0, 400)), [
      "random",
      "comb",
    ]),
  }),
};
