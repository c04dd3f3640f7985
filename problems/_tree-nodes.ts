import type { Random, TreeShape } from "kata-judge";
import { CHAINS, type Tree } from "./_trees.ts";

/** For hooks that build or edit a tree by its links. Trees can be very deep, so nothing here recurses. */
export interface Branch {
  val: number;
  left?: Branch | undefined;
  right?: Branch | undefined;
}

export const SIDES = ["left", "right"] as const;
export const DEEP_SHAPES: TreeShape[] = [...CHAINS, "comb"];
const SHAPES: TreeShape[] = ["random", "random", "complete", "comb", ...DEEP_SHAPES];

/** The nodes in level order, so the root is first. */
export function toNodes(tree: Tree): Branch[] {
  const nodes: Branch[] = [];
  for (const [index, val] of tree.entries()) {
    if (val === null) continue;
    const node = { val };
    if (index > 0) (nodes[(index - 1) >> 1] as Branch)[index % 2 === 1 ? "left" : "right"] = node;
    nodes.push(node);
  }
  return nodes;
}

export function toTree(root: Branch | undefined): Tree {
  const queue = [root];
  for (const node of queue) if (node) queue.push(node.left, node.right);
  const tree = queue.map((node) => node?.val ?? null);
  return tree.slice(0, tree.findLastIndex((val) => val !== null) + 1);
}

export function someTree(random: Random, size: number, value: () => number, shapes = SHAPES): Tree {
  return random.tree(random.list(size, value), random.pick(shapes));
}

/** A copy with one small change, which may leave the values of a walk through the tree as they were. */
export function nearCopy(random: Random, tree: Tree): Tree {
  const nodes = toNodes(tree);
  const node = random.pick(nodes);
  const [side, other] = random.shuffle(SIDES) as ["left" | "right", "left" | "right"];
  const child = node[side];
  const changes = [
    () => {
      node.val = random.pick([node.val > 0 ? node.val - 1 : node.val + 1, 0 - node.val]);
    },
    () => {
      [node.left, node.right] = [node.right, node.left];
    },
    () => {
      node[side] = child ? undefined : { val: random.pick([0, -1, node.val]) };
    },
    // A rotation keeps the in-order walk.
    () => {
      if (!child) return;
      const lowered = { ...node, [side]: child[other] };
      Object.assign(node, { val: child.val, [side]: child[side], [other]: lowered });
    },
  ];
  random.pick(changes)();
  return toTree(nodes[0]);
}

/** The sum of the depths is the work of a method that walks under, or back up from, every node. */
export function depthsWithin(tree: Tree, most: number): true | string {
  const depths: number[] = [];
  for (const [index, val] of tree.entries())
    if (val !== null) depths.push(index === 0 ? 0 : (depths[(index - 1) >> 1] as number) + 1);
  return depths.reduce((sum, depth) => sum + depth, 0) <= most || `the nodes' depths add up to more than ${most}`;
}
