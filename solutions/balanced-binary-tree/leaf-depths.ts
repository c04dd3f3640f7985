// Wrong: it asks that all paths end within one level of each other, which is more than balance asks.
export function isBalanced(root: TreeNode | null): boolean {
  const depth = (node: TreeNode | null, choose: (a: number, b: number) => number): number =>
    node ? 1 + choose(depth(node.left, choose), depth(node.right, choose)) : 0;
  return depth(root, Math.max) - depth(root, Math.min) <= 1;
}
