// Wrong: the largest value of a left subtree is still in force in the right one.
export function goodNodes(root: TreeNode): number {
  let largest = root.val;
  const count = (node: TreeNode | null): number => {
    if (node === null) return 0;
    largest = Math.max(largest, node.val);
    return Number(node.val === largest) + count(node.left) + count(node.right);
  };
  return count(root);
}
