// Wrong: the deepest path need not keep to the left or to the right.
export function maxDepth(root: TreeNode | null): number {
  let [left, right] = [0, 0];
  for (let node = root; node; node = node.left ?? node.right) left++;
  for (let node = root; node; node = node.right ?? node.left) right++;
  return Math.max(left, right);
}
