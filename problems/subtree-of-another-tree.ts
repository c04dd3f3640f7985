import type { Family, Random } from "kata-judge";
import { type Branch, nearCopy, SIDES, someTree, toNodes, toTree } from "./_tree-nodes.ts";
import type { Tree } from "./_trees.ts";

type Input = { root: Tree; subRoot: Tree };

/** A tree that has, in place of some missing children, the trees that `copies` makes from `subRoot`. */
function planted(random: Random, size: number, copies: (subRoot: Tree) => Tree[]): Input {
  const [low, high] = random.pick([
    [1, 1],
    [0, 2],
    [-9, 9],
    [-10_000, 10_000],
  ] as const);
  const value = (): number => random.int(low, high);
  const subRoot = someTree(random, random.int(Math.ceil(size / 8), Math.ceil(size / 4) + 1), value);
  const host = toNodes(someTree(random, Math.ceil(size * 0.45), value));
  const gaps = random.shuffle(
    host.flatMap((node) => SIDES.filter((side) => !node[side]).map((side) => ({ node, side }))),
  );
  for (const [index, copy] of copies(subRoot).entries()) {
    const { node, side } = gaps[index] as (typeof gaps)[number];
    node[side] = toNodes(copy)[0];
  }
  return { root: toTree(host[0]), subRoot };
}

// A random tree is almost never a subtree of another, or anywhere near one.
export const families: Record<string, Family<Input>> = {
  "copy-and-decoy": (random, size) => planted(random, size, (subRoot) => [nearCopy(random, subRoot), subRoot]),
  decoys: (random, size) => planted(random, size, (subRoot) => random.list(2, () => nearCopy(random, subRoot))),
  // The copy has one node too many, between two of its own.
  "extra-node": (random, size) =>
    planted(random, size, (subRoot) => {
      const nodes = toNodes(subRoot);
      const [node, side] = [random.pick(nodes.slice(0, 3)), random.pick(SIDES)];
      node[side] = { val: random.pick([node.val, 0]), [random.pick(SIDES)]: node[side] };
      return [toTree(nodes[0])];
    }),
  // The top of the copy ends with the same digit, so a search in text can find it.
  "longer-number"(random, size) {
    const digit = random.int(1, 9);
    const top = random.pick([-digit, 10 + digit]);
    const { root, subRoot } = planted(random, size, (tree) => [tree.with(0, top)]);
    return { root, subRoot: subRoot.with(0, digit) };
  },
  // Every comparison runs to the bottom.
  "equal-chains"(random, size) {
    const side = random.pick(SIDES);
    const chain = (length: number, last: number): Tree => {
      let top: Branch = { val: last };
      for (let count = 1; count < length; count++) top = { val: 1, [side]: top };
      return toTree(top);
    };
    return { root: chain(size, 2), subRoot: chain(Math.ceil(size / 2), random.int(1, 2)) };
  },
};
