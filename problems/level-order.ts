import type { Family, Random } from "kata-judge";
import { CHAINS, type Tree } from "./_trees.ts";

const valueFrom = (random: Random): number => random.int(-1000, 1000);

export const families: Record<string, Family<{ root: Tree }>> = {
  widest: (random, size) => ({ root: random.list(size, () => valueFrom(random)) }),
  deepest: (random, size) => ({
    root: random.tree(
      random.list(size, () => valueFrom(random)),
      random.pick(CHAINS),
    ),
  }),
  // Two chains that part at the root: every level has two nodes, with an ever wider gap between them.
  "two-arms"(random, size) {
    const nodes = random.list(size, (index): Tree => {
      const value = valueFrom(random);
      return index > 2 && index % 2 === 0 ? [null, null, value] : [value];
    });
    return { root: nodes.flat() };
  },
};
