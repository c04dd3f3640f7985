// Wrong: the left subtree has `place - start` nodes, which is `place` only in a range that starts at 0.
export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  const build = (at: number, start: number, end: number): TreeNode | null => {
    if (start >= end || at >= preorder.length) return null;
    const place = inorder.indexOf(preorder[at] as number);
    return new TreeNode(preorder[at], build(at + 1, start, place), build(at + 1 + place, place + 1, end));
  };
  return build(0, 0, inorder.length);
}
