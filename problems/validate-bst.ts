import type { Family, Random, TreeShape } from "kata-judge";
import { CHAINS, type Tree } from "./_trees.ts";

const [LOWEST, HIGHEST] = [-(2 ** 31), 2 ** 31 - 1];
const SHAPES: TreeShape[] = ["random", "random", "random", "complete", "complete", ...CHAINS];

/** Close together round zero, or spread out to both ends of the range. */
function rising(random: Random, size: number): number[] {
  const reach = random.pick([Math.ceil(size / 2), size, HIGHEST - 1]);
  const values = random.distinct(size, -reach, reach).sort((a, b) => a - b);
  if (random.bool(0.3)) values[0] = LOWEST;
  if (random.bool(0.3)) values[size - 1] = HIGHEST;
  return values;
}

/** Neighbours in sorted order are often far apart in the tree, where only an ancestor shows the fault. */
function spoil(random: Random, size: number, change: (low: number, high: number) => number[]): { root: Tree } {
  const values = rising(random, Math.max(2, size));
  const zero = Math.min(values.indexOf(0) - random.int(0, 1), values.length - 2);
  const anywhere = random.int(0, values.length - 2);
  const at = random.pick([0, values.length - 2, anywhere, anywhere, anywhere, zero < 0 ? anywhere : zero]);
  values.splice(at, 2, ...change(values[at] as number, values[at + 1] as number));
  return { root: random.tree(values, random.pick(SHAPES)) };
}

// A random tree is almost never a search tree, or anywhere near one.
export const families: Record<string, Family<{ root: Tree }>> = {
  "search-tree": (random, size) => ({
    root: random.tree(rising(random, size), random.pick(["random", "complete"] as const)),
  }),
  chain: (random, size) => ({ root: random.tree(rising(random, size), random.pick(CHAINS)) }),
  "one-swap": (random, size) => spoil(random, size, (low, high) => [high, low]),
  "one-repeat": (random, size) => spoil(random, size, (low, high) => random.pick([low, high].map((it) => [it, it]))),
  "deepest-fault"(random, size) {
    const values = rising(random, Math.max(2, size));
    const shape = random.pick(["left", "right"] as const);
    const at = shape === "left" ? 0 : values.length - 2;
    return { root: random.tree(values.toSpliced(at, 2, ...values.slice(at, at + 2).reverse()), shape) };
  },
};
