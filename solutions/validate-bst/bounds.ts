function liesBetween(node: TreeNode | null, low: number, high: number): boolean {
  if (node === null) return true;
  if (node.val <= low || node.val >= high) return false;
  return liesBetween(node.left, low, node.val) && liesBetween(node.right, node.val, high);
}

export function isValidBST(root: TreeNode | null): boolean {
  return liesBetween(root, Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY);
}
