export function maxPathSum(root: TreeNode | null): number {
  let best = Number.NEGATIVE_INFINITY;
  // The most that a path from above can gain by going on into this subtree.
  const gain = (node: TreeNode | null): number => {
    if (node === null) return 0;
    const left = gain(node.left);
    const right = gain(node.right);
    best = Math.max(best, node.val + left + right);
    return Math.max(0, node.val + Math.max(left, right));
  };
  gain(root);
  return best;
}
