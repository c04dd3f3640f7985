export function serialize(root: TreeNode | null): string {
  const tokens: string[] = [];
  const write = (node: TreeNode | null): void => {
    tokens.push(node ? String(node.val) : "#");
    if (!node) return;
    write(node.left);
    write(node.right);
  };
  write(root);
  return tokens.join(",");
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
