// Wrong: an in-order walk has a gap between any two values whatever the shape, so the marks add nothing.
export function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  const walk = (node: TreeNode | null): string => (node ? `${walk(node.left)},${node.val},${walk(node.right)}` : "#");
  return walk(p) === walk(q);
}
