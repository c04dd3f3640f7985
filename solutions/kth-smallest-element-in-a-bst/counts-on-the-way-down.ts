// Wrong: it counts a node before the smaller ones to its left.
export function kthSmallest(root: TreeNode, k: number): number {
  const waiting = [root];
  for (let place = 1; ; place++) {
    const { val, left, right } = waiting.pop() as TreeNode;
    if (place === k) return val;
    if (right) waiting.push(right);
    if (left) waiting.push(left);
  }
}
