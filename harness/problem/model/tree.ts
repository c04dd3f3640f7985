import type { Value } from "./value.ts";

/** Trees may be 100,000 deep, so nothing here recurses. */
export interface TreeNode {
  value: Value;
  left?: TreeNode | undefined;
  right?: TreeNode | undefined;
}

export function treeFromLevels(levels: readonly Value[]): TreeNode | undefined {
  const nodes: TreeNode[] = [];
  for (const [index, value] of levels.entries()) {
    if (value === null) continue;
    const node = { value };
    const parent = nodes[(index - 1) >> 1];
    if (parent) parent[index % 2 === 1 ? "left" : "right"] = node;
    else if (index > 0) break;
    nodes.push(node);
  }
  return nodes[0];
}

export function treeToLevels(root: TreeNode | undefined): Value[] {
  const queue = [root];
  for (const node of queue) if (node) queue.push(node.left, node.right);
  return trimLevels(queue.map((node) => (node ? node.value : null)));
}

/** Drops trailing nulls, which say nothing about the tree. */
export function trimLevels(levels: Value[]): Value[] {
  let end = levels.length;
  while (end > 0 && levels[end - 1] === null) end--;
  return end === levels.length ? levels : levels.slice(0, end);
}

/** False when some node has no parent to hang from. */
export function isWellFormed(levels: readonly Value[]): boolean {
  let slots = 1;
  for (const value of levels) {
    if (slots <= 0 && value !== null) return false;
    slots += value === null ? -1 : 1;
  }
  return true;
}

export function inOrder(root: TreeNode | undefined): TreeNode[] {
  const nodes: TreeNode[] = [];
  const path: TreeNode[] = [];
  let next = root;
  for (;;) {
    for (; next; next = next.left) path.push(next);
    const node = path.pop();
    if (!node) return nodes;
    nodes.push(node);
    next = node.right;
  }
}

/** The tree whose in-order walk gives `values`; `leftSize` says how many of a subtree's other nodes go left. */
export function buildTree(values: readonly Value[], leftSize: (count: number, depth: number) => number): Value[] {
  const levels: Value[] = [];
  const spans: [start: number, count: number, depth: number][] = [[0, values.length, 0]];
  for (const [start, count, depth] of spans) {
    if (count === 0) {
      levels.push(null);
      continue;
    }
    const left = leftSize(count, depth);
    levels.push(values[start + left] ?? null);
    spans.push([start, left, depth + 1], [start + left + 1, count - left - 1, depth + 1]);
  }
  return trimLevels(levels);
}
