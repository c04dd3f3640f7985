export function kthSmallest(root: TreeNode | null, k: number): number {
  const path: TreeNode[] = [];
  let next = root;
  for (let place = 1; ; place++) {
    for (; next; next = next.left) path.push(next);
    const node = path.pop() as TreeNode;
    if (place === k) return node.val;
    next = node.right;
  }
}
