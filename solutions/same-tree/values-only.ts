// Wrong: a walk that skips missing children does not fix the shape.
export function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  const walk = (node: TreeNode | null): number[] => (node ? [node.val, ...walk(node.left), ...walk(node.right)] : []);
  return String(walk(p)) === String(walk(q));
}
