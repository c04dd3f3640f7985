// Wrong: it counts a level for every node that has a child, though several may share a level.
export function maxDepth(root: TreeNode | null): number {
  if (root === null) return 0;
  let depth = 1;
  const queue = [root];
  for (const { left, right } of queue) {
    if (left || right) depth++;
    if (left) queue.push(left);
    if (right) queue.push(right);
  }
  return depth;
}
