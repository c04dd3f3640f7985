// Wrong: it tests a bound for truth, so a bound of 0 is ignored.
export function isValidBST(root: TreeNode | null, low?: number, high?: number): boolean {
  if (!root) return true;
  if ((low && root.val <= low) || (high && root.val >= high)) return false;
  return isValidBST(root.left, low, root.val) && isValidBST(root.right, root.val, high);
}
