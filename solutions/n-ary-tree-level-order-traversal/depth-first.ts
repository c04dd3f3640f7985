export function levelOrder(root: _Node | null): number[][] {
  const levels: number[][] = [];
  const visit = (node: _Node, depth: number): void => {
    if (depth === levels.length) levels.push([]);
    levels[depth]?.push(node.val);
    for (const child of node.children) visit(child, depth + 1);
  };
  if (root) visit(root, 0);
  return levels;
}
