import type { Family, TreeShape } from "kata-judge";
import { toNodes } from "./_tree-nodes.ts";
import { CHAINS } from "./_trees.ts";

type Input = { preorder: number[]; inorder: number[] };

/** An in-order walk pushes the nodes on its stack in preorder, so the lists fit if a stack turns one into the other. */
export function valid({ preorder, inorder }: Input): true | string {
  const stack: number[] = [];
  let popped = 0;
  for (const value of preorder) {
    stack.push(value);
    for (; stack.length > 0 && stack.at(-1) === inorder[popped]; popped++) stack.pop();
  }
  return stack.length === 0 || "no tree has this preorder and this inorder";
}

const walksOf =
  (shapes: TreeShape[], sorted = false): Family<Input> =>
  (random, size) => {
    const reach = random.pick([Math.ceil(size / 2), 3000]);
    const inorder = random.distinct(size, -reach, reach);
    if (sorted) inorder.sort((a, b) => a - b);
    const waiting = toNodes(random.tree(inorder, random.pick(shapes))).slice(0, 1);
    const preorder: number[] = [];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      preorder.push(node.val);
      if (node.right) waiting.push(node.right);
      if (node.left) waiting.push(node.left);
    }
    return { preorder, inorder };
  };

// Two random lists almost never come from one tree.
export const families = {
  bushy: walksOf(["random"]),
  complete: walksOf(["complete"]),
  comb: walksOf(["comb"]),
  chain: walksOf(CHAINS),
  "search-tree": walksOf(["random", "left"], true),
};
