export function levelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  let nodes = root === null ? [] : [root];
  while (nodes.length > 0) {
    levels.push(nodes.map((node) => node.val));
    const children: TreeNode[] = [];
    for (const node of nodes) {
      if (node.left) children.push(node.left);
      if (node.right) children.push(node.right);
    }
    nodes = children;
  }
  return levels;
}
