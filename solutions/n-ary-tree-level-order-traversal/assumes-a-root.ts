// Wrong: the tree may be empty.
export function levelOrder(root: _Node): number[][] {
  const levels: number[][] = [];
  for (let level = [root]; level.length > 0; level = level.flatMap((node) => node.children))
    levels.push(level.map((node) => node.val));
  return levels;
}
