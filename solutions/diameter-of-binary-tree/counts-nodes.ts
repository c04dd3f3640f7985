// Wrong: it counts the nodes of the path, which are one more than its edges.
export function diameterOfBinaryTree(root: TreeNode | null): number {
  let longest = 0;
  const height = (node: TreeNode | null): number => {
    if (node === null) return 0;
    const [left, right] = [height(node.left), height(node.right)];
    longest = Math.max(longest, left + right + 1);
    return 1 + Math.max(left, right);
  };
  height(root);
  return longest;
}
