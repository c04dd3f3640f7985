// Wrong: it accepts a match that has more nodes under it.
export function isSubtree(root: TreeNode | null, subRoot: TreeNode): boolean {
  const covers = (a: TreeNode | null, b: TreeNode | null): boolean =>
    b === null || (a !== null && a.val === b.val && covers(a.left, b.left) && covers(a.right, b.right));
  if (root === null) return false;
  return covers(root, subRoot) || isSubtree(root.left, subRoot) || isSubtree(root.right, subRoot);
}
