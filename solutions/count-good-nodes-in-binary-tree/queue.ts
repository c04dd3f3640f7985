export function goodNodes(root: TreeNode): number {
  let good = 0;
  const queue = [{ node: root, above: root.val }];
  for (const { node, above } of queue) {
    if (node.val >= above) good++;
    for (const child of [node.left, node.right])
      if (child) queue.push({ node: child, above: Math.max(above, node.val) });
  }
  return good;
}
