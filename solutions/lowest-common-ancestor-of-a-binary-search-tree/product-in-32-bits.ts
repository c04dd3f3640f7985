// Wrong: the product of the two differences wraps round, as it does in an int of Java or C++.
export function lowestCommonAncestor(root: TreeNode | null, p: TreeNode, q: TreeNode): TreeNode | null {
  let node = root;
  while (node && Math.imul(node.val - p.val, node.val - q.val) > 0) node = p.val < node.val ? node.left : node.right;
  return node;
}
