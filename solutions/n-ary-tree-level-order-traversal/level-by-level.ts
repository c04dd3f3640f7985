export function levelOrder(root: _Node | null): number[][] {
  const levels: number[][] = [];
  for (let level = root ? [root] : []; level.length > 0; level = level.flatMap((node) => node.children))
    levels.push(level.map((node) => node.val));
  return levels;
}
