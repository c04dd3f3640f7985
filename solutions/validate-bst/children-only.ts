// Wrong: it compares a node with its children, but not with the nodes further down.
export function isValidBST(root: TreeNode | null): boolean {
  if (root === null) return true;
  if (root.left && root.left.val >= root.val) return false;
  if (root.right && root.right.val <= root.val) return false;
  return isValidBST(root.left) && isValidBST(root.right);
}
