// Wrong: 0 stands for "not found yet", so the walk goes past an answer of 0.
export function kthSmallest(root: TreeNode | null, k: number): number {
  let seen = 0;
  const find = (node: TreeNode | null): number => {
    if (node === null) return 0;
    return find(node.left) || (++seen >= k ? node.val : find(node.right));
  };
  return find(root);
}
