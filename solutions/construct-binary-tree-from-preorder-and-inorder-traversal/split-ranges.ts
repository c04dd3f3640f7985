export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  const places = new Map(inorder.map((value, place) => [value, place]));
  let next = 0;
  // The subtree whose values are inorder[start] up to, but not including, inorder[end].
  const build = (start: number, end: number): TreeNode | null => {
    if (start === end) return null;
    const node = new TreeNode(preorder[next++]);
    const place = places.get(node.val) as number;
    node.left = build(start, place);
    node.right = build(place + 1, end);
    return node;
  };
  return build(0, inorder.length);
}
