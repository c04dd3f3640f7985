// Wrong: an empty tree gets one empty level instead of none.
export function levelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  let nodes = [root];
  while (nodes.length > 0) {
    levels.push(nodes.flatMap((node) => node?.val ?? []));
    nodes = nodes.flatMap((node) => [node?.left, node?.right]).filter((child) => child != null);
  }
  return levels;
}
