// Wrong: the longest path need not pass through the root.
export function diameterOfBinaryTree(root: TreeNode): number {
  const height = (node: TreeNode | null): number => (node ? 1 + Math.max(height(node.left), height(node.right)) : 0);
  return height(root.left) + height(root.right);
}
