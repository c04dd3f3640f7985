// Wrong: an only child has to change sides too.
export function invertTree(root: TreeNode | null): TreeNode | null {
  if (root === null) return null;
  if (root.left && root.right) [root.left, root.right] = [root.right, root.left];
  invertTree(root.left);
  invertTree(root.right);
  return root;
}
