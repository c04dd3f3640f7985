export function maxDepth(root: TreeNode | null): number {
  let depth = 0;
  for (let level = root ? [root] : []; level.length > 0; depth++)
    level = level.flatMap(({ left, right }) => [left, right]).filter((child) => child !== null);
  return depth;
}
