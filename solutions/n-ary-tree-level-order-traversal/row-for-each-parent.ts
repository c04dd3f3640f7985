// Wrong: each node's children get a row of their own, although cousins are on the same level.
export function levelOrder(root: _Node | null): number[][] {
  if (!root) return [];
  const levels = [[root.val]];
  const queue = [root];
  for (const { children } of queue) {
    if (children.length > 0) levels.push(children.map((child) => child.val));
    queue.push(...children);
  }
  return levels;
}
