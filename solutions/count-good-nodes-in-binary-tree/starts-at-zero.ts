// Wrong: a negative node can be good too.
export function goodNodes(root: TreeNode | null, above = 0): number {
  if (root === null) return 0;
  const largest = Math.max(above, root.val);
  return Number(root.val >= above) + goodNodes(root.left, largest) + goodNodes(root.right, largest);
}
