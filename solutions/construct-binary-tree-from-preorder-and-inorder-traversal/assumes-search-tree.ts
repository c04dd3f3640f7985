// Wrong: it chooses a side by comparing values, but the tree need not be a search tree.
export function buildTree(preorder: number[], _inorder: number[]): TreeNode | null {
  const insert = (node: TreeNode | null, value: number): TreeNode => {
    if (node === null) return new TreeNode(value);
    if (value < node.val) node.left = insert(node.left, value);
    else node.right = insert(node.right, value);
    return node;
  };
  return preorder.reduce(insert, null);
}
