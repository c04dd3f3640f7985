export function serialize(root: TreeNode | null): string {
  return root ? `${root.val},${serialize(root.left)},${serialize(root.right)}` : "#";
}

export function deserialize(data: string): TreeNode | null {
  const tokens = data.split(",");
  let at = 0;
  const read = (): TreeNode | null => {
    const token = tokens[at++];
    return token === "#" ? null : new TreeNode(Number(token), read(), read());
  };
  return read();
}
