// Wrong: nothing marks the start of a value, so 2 is found inside 12.
export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  const text = (node: TreeNode | null): string => (node ? `${node.val},${text(node.left)},${text(node.right)}` : "#");
  return text(root).includes(text(subRoot));
}
