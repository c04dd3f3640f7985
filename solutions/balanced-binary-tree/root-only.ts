// Wrong: a node further down may be out of balance although the root is not.
export function isBalanced(root: TreeNode | null): boolean {
  const height = (node: TreeNode | null): number => (node ? 1 + Math.max(height(node.left), height(node.right)) : 0);
  return root === null || Math.abs(height(root.left) - height(root.right)) <= 1;
}
