// Wrong: the ends of the 32-bit range stand for "no bound", yet a node may hold either.
export function isValidBST(root: TreeNode | null, low = -(2 ** 31), high = 2 ** 31 - 1): boolean {
  if (!root) return true;
  const { val, left, right } = root;
  return low < val && val < high && isValidBST(left, low, val) && isValidBST(right, val, high);
}
