// Wrong: q may have the smaller value.
export function lowestCommonAncestor(root: TreeNode | null, p: TreeNode, q: TreeNode): TreeNode | null {
  let node = root;
  while (node && (node.val < p.val || node.val > q.val)) node = node.val < p.val ? node.right : node.left;
  return node;
}
