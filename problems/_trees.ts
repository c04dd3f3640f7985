import type { TreeShape } from "kata-judge";

/** What the hooks of tree problems share. A tree is its values in level order, with nulls. */
export type Tree = (number | null)[];

export const CHAINS: TreeShape[] = ["left", "right", "zigzag"];

const MOST_NODES_DRAWN = 15;

/** An outline with a node on each line, its children under it and marked as left or right. */
export function drawTree(tree: Tree): string | undefined {
  const positions = [...tree.keys()].filter((position) => tree[position] !== null);
  if (positions.length < 2 || positions.length > MOST_NODES_DRAWN) return undefined;
  const linesUnder = (position: number): string[] => {
    const left = 2 * positions.indexOf(position) + 1;
    const children = [left, left + 1].filter((child) => positions.includes(child));
    return children.flatMap((child) => {
      const [branch, indent] = child === children.at(-1) ? ["└", " "] : ["├", "│"];
      const below = linesUnder(child).map((line) => `${indent}   ${line}`);
      return [`${branch} ${child === left ? "L" : "R"} ${tree[child]}`, ...below];
    });
  };
  return [tree[0], ...linesUnder(0)].join("\n");
}
