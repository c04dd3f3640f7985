// Wrong: it checks that the in-order walk is sorted, which lets a value appear twice.
export function isValidBST(root: TreeNode | null): boolean {
  const values: number[] = [];
  const walk = (node: TreeNode | null): void => {
    if (!node) return;
    walk(node.left);
    values.push(node.val);
    walk(node.right);
  };
  walk(root);
  return String(values) === String(values.toSorted((a, b) => a - b));
}
