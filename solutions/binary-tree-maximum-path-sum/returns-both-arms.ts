// Wrong: a path that comes from the parent cannot go down both sides.
export function maxPathSum(root: TreeNode): number {
  let best = root.val;
  const gain = (node: TreeNode | null): number => {
    if (node === null) return 0;
    const sum = node.val + gain(node.left) + gain(node.right);
    best = Math.max(best, sum);
    return Math.max(0, sum);
  };
  gain(root);
  return best;
}
