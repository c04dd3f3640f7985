import type { Family, Random } from "kata-judge";
import { nearCopy, someTree } from "./_tree-nodes.ts";
import type { Tree } from "./_trees.ts";

type Input = { p: Tree; q: Tree };

function tree(random: Random, size: number): Tree {
  const reach = random.pick([1, 9, 10_000]);
  return someTree(random, size, () => random.int(-reach, reach));
}

function oneChange(random: Random, original: Tree): Input {
  const changed = nearCopy(random, original);
  return random.bool() ? { p: original, q: changed } : { p: changed, q: original };
}

// Two random trees nearly always differ at the root.
export const families: Record<string, Family<Input>> = {
  equal(random, size) {
    const p = tree(random, size);
    return { p, q: p };
  },
  "one-change": (random, size) => oneChange(random, tree(random, size)),
  "one-value"(random, size) {
    const value = random.pick([0, -1, 1, 1000]);
    const original = someTree(random, size, () => value);
    return oneChange(random, original);
  },
  "same-in-order"(random, size) {
    const values = random.list(size, () => random.int(0, 2));
    return { p: random.tree(values), q: random.tree(values) };
  },
  // Values such as 1, 23 and 12, 3 read alike when they are joined with nothing between them.
  "same-digits"(random, size) {
    const [a, b, c] = [random.int(1, 9), random.int(1, 9), random.int(1, 9)];
    const shape = random.pick(["left", "right"] as const);
    const rest = random.list(Math.max(0, size - 2), () => random.int(0, 9));
    const chain = (upper: number, lower: number): Tree =>
      random.tree(shape === "left" ? [...rest, lower, upper] : [upper, lower, ...rest], shape);
    return { p: chain(a, 10 * b + c), q: chain(10 * a + b, c) };
  },
};
