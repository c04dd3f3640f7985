// Wrong: when a node holds the right value but does not match, another under it still may.
export function isSubtree(root: TreeNode | null, subRoot: TreeNode): boolean {
  const isSame = (a: TreeNode | null, b: TreeNode | null): boolean =>
    a && b ? a.val === b.val && isSame(a.left, b.left) && isSame(a.right, b.right) : a === b;
  if (root === null) return false;
  if (root.val === subRoot.val) return isSame(root, subRoot);
  return isSubtree(root.left, subRoot) || isSubtree(root.right, subRoot);
}
