export function lowestCommonAncestor(root: TreeNode, p: TreeNode, q: TreeNode): TreeNode {
  const [low, high] = [Math.min(p.val, q.val), Math.max(p.val, q.val)];
  let node = root;
  while (node.val < low || node.val > high) node = (node.val < low ? node.right : node.left) as TreeNode;
  return node;
}
