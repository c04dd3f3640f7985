export function maxPathSum(root: TreeNode): number {
  const nodes = [root];
  for (const { left, right } of nodes) {
    if (left) nodes.push(left);
    if (right) nodes.push(right);
  }
  const straightDown = new Map<TreeNode | null, number>();
  let best = root.val;
  for (const node of nodes.reverse()) {
    const left = straightDown.get(node.left) ?? 0;
    const right = straightDown.get(node.right) ?? 0;
    const down = node.val + Math.max(0, left, right);
    straightDown.set(node, down);
    best = Math.max(best, down, node.val + left + right);
  }
  return best;
}
