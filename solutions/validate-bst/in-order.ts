export function isValidBST(root: TreeNode | null): boolean {
  const path: TreeNode[] = [];
  let previous = Number.NEGATIVE_INFINITY;
  let next = root;
  while (next || path.length > 0) {
    for (; next; next = next.left) path.push(next);
    const node = path.pop() as TreeNode;
    if (node.val <= previous) return false;
    previous = node.val;
    next = node.right;
  }
  return true;
}
