// Wrong: -1 marks a missing child, but a node may hold that value.
export function serialize(root: TreeNode | null): string {
  return root ? `${root.val},${serialize(root.left)},${serialize(root.right)}` : "-1";
}

export function deserialize(data: string): TreeNode | null {
  const values = data.split(",").map(Number).reverse();
  const read = (): TreeNode | null => {
    const value = values.pop();
    return value === -1 ? null : new TreeNode(value, read(), read());
  };
  return read();
}
