// Wrong: it allows the empty path, which beats every real one when all values are negative.
export function maxPathSum(root: TreeNode | null): number {
  let best = 0;
  const gain = (node: TreeNode | null): number => {
    if (node === null) return 0;
    const [left, right] = [gain(node.left), gain(node.right)];
    best = Math.max(best, node.val + left + right);
    return Math.max(0, node.val + Math.max(left, right));
  };
  gain(root);
  return best;
}
