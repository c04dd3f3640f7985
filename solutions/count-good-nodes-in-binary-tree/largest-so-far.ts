function countGood(node: TreeNode | null, largestAbove: number): number {
  if (node === null) return 0;
  const largest = Math.max(largestAbove, node.val);
  return (node.val >= largestAbove ? 1 : 0) + countGood(node.left, largest) + countGood(node.right, largest);
}

export function goodNodes(root: TreeNode | null): number {
  return countGood(root, Number.NEGATIVE_INFINITY);
}
