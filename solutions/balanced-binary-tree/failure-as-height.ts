// Wrong: it goes on to use the -1 of a subtree that failed as if it were a height.
export function isBalanced(root: TreeNode | null): boolean {
  const height = (node: TreeNode | null): number => {
    if (node === null) return 0;
    const [left, right] = [height(node.left), height(node.right)];
    return Math.abs(left - right) > 1 ? -1 : 1 + Math.max(left, right);
  };
  return height(root) !== -1;
}
