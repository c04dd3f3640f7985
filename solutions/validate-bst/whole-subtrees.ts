/** Whether every value in the subtree is on this side of the limit: -1 for below it, 1 for above. */
function allOnSide(subtree: TreeNode | null, side: number, limit: number): boolean {
  const waiting: TreeNode[] = [];
  for (let node = subtree; node; node = node.left ?? node.right ?? waiting.pop() ?? null) {
    if (side * (node.val - limit) <= 0) return false;
    if (node.left && node.right) waiting.push(node.right);
  }
  return true;
}

export function isValidBST(root: TreeNode | null): boolean {
  if (root === null) return true;
  const { val, left, right } = root;
  return allOnSide(left, -1, val) && allOnSide(right, 1, val) && isValidBST(left) && isValidBST(right);
}
