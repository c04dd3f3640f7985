export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  const root = new TreeNode(preorder[0]);
  // The nodes whose left subtrees are still being built.
  const open = [root];
  let closed = 0;
  for (const value of preorder.slice(1)) {
    const node = new TreeNode(value);
    let lastClosed: TreeNode | undefined;
    for (; open.at(-1)?.val === inorder[closed]; closed++) lastClosed = open.pop();
    if (lastClosed) lastClosed.right = node;
    else (open.at(-1) as TreeNode).left = node;
    open.push(node);
  }
  return root;
}
