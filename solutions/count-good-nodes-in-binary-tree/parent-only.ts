// Wrong: an ancestor further up may be larger than the parent.
export function goodNodes(root: TreeNode | null, parent = Number.NEGATIVE_INFINITY): number {
  if (root === null) return 0;
  return Number(root.val >= parent) + goodNodes(root.left, root.val) + goodNodes(root.right, root.val);
}
