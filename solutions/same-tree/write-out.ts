function written(node: TreeNode | null): string {
  return node ? `${node.val}(${written(node.left)})(${written(node.right)})` : "";
}

export function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  return written(p) === written(q);
}
