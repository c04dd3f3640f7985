export function diameterOfBinaryTree(root: TreeNode): number {
  const parents = new Map<TreeNode, TreeNode>();
  const farthestFrom = (start: TreeNode): [node: TreeNode, distance: number] => {
    const distances = new Map([[start, 0]]);
    for (const [node, distance] of distances) {
      for (const next of [node.left, node.right, parents.get(node)]) {
        if (!next || distances.has(next)) continue;
        // The first search starts at the root, so it meets each node from its parent.
        if (start === root) parents.set(next, node);
        distances.set(next, distance + 1);
      }
    }
    return [...distances].at(-1) as [TreeNode, number];
  };
  const [end] = farthestFrom(root);
  return farthestFrom(end)[1];
}
