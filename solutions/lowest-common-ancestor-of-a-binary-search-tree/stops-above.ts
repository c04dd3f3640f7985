// Wrong: it stops at the parent of p or q, although the other node may lie below that one.
export function lowestCommonAncestor(root: TreeNode, p: TreeNode, q: TreeNode): TreeNode {
  const [low, high] = [Math.min(p.val, q.val), Math.max(p.val, q.val)];
  if (low <= root.val && root.val <= high) return root;
  const child = (root.val < low ? root.right : root.left) as TreeNode;
  return child === p || child === q ? root : lowestCommonAncestor(child, p, q);
}
