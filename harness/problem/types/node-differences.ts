import { NO_NODE, type NodePicture } from "../model/node-table.ts";

function targetsOf({ links }: NodePicture, row: number): number[] {
  return Object.values(links).flatMap((targets) => targets[row] ?? []);
}

function differingInTree(tree: NodePicture, other: NodePicture, row: number, twin: number): number[] {
  if (row === NO_NODE) return [];
  const twins = targetsOf(other, twin);
  const below = targetsOf(tree, row).flatMap((child, at) => differingInTree(tree, other, child, twins[at] ?? NO_NODE));
  return tree.labels[row] === other.labels[twin] ? below : [row, ...below];
}

/** The nodes that `other` lacks or has otherwise: in a tree by their place, elsewhere by their number and links. */
export function differingNodes(picture: NodePicture, other: NodePicture): number[] {
  if (picture.layout === "tree") return differingInTree(picture, other, 0, 0);
  const essence = (of: NodePicture, row: number): string => {
    const targets = targetsOf(of, row);
    // A list's `next` says only that it goes on, and a graph's neighbours are in no order.
    return JSON.stringify([of.labels[row], of.layout === "chain" ? targets.slice(1) : targets.sort((a, b) => a - b)]);
  };
  return [...picture.labels.keys()].filter((row) => essence(picture, row) !== essence(other, row));
}
