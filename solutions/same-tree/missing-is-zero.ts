// Wrong: a missing node passes for one that holds 0.
export function isSameTree(p?: TreeNode | null, q?: TreeNode | null): boolean {
  if (!p && !q) return true;
  return (p?.val ?? 0) === (q?.val ?? 0) && isSameTree(p?.left, q?.left) && isSameTree(p?.right, q?.right);
}
