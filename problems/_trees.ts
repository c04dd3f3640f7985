import type { TreeShape } from "kata-judge";

/** What the hooks of tree problems share. A tree is its values in level order, with nulls. */
export type Tree = (number | null)[];

export const CHAINS: TreeShape[] = ["left", "right", "zigzag"];
