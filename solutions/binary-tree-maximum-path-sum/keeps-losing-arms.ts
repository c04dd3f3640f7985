// Wrong: the top of a path takes both arms or neither, though one alone may be best.
export function maxPathSum(root: TreeNode): number {
  let best = root.val;
  const down = (node: TreeNode | null): number => {
    if (node === null) return 0;
    const [left, right] = [down(node.left), down(node.right)];
    best = Math.max(best, node.val, node.val + left + right);
    return node.val + Math.max(0, left, right);
  };
  down(root);
  return best;
}
