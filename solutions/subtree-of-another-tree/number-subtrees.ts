export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  const numbers = new Map<string, number>();
  const numberOf = (node: TreeNode | null): number => {
    if (node === null) return -1;
    const key = `${node.val} ${numberOf(node.left)} ${numberOf(node.right)}`;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  };
  numberOf(root);
  const inRoot = numbers.size;
  return numberOf(subRoot) < inRoot;
}
