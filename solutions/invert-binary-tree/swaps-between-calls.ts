// Wrong: after the swap, the right child is the subtree that has just been mirrored.
export function invertTree(root: TreeNode | null): TreeNode | null {
  if (root === null) return null;
  invertTree(root.left);
  [root.left, root.right] = [root.right, root.left];
  invertTree(root.right);
  return root;
}
