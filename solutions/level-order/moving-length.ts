// Wrong: the inner loop reads the queue's length again on every turn, while the queue changes.
export function levelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  const queue = root ? [root] : [];
  while (queue.length > 0) {
    const level: number[] = [];
    for (let taken = 0; taken < queue.length; taken++) {
      const { val, left, right } = queue.shift() as TreeNode;
      level.push(val);
      queue.push(...[left, right].filter((child) => child !== null));
    }
    levels.push(level);
  }
  return levels;
}
