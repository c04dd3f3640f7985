// Wrong: it tells a missing node by testing its value for truth, which also drops a node that holds 0.
export function levelOrder(root: TreeNode | null, depth = 0, levels: number[][] = []): number[][] {
  if (!root?.val) return levels;
  levels[depth] = [...(levels[depth] ?? []), root.val];
  return levelOrder(root.right, depth + 1, levelOrder(root.left, depth + 1, levels));
}
