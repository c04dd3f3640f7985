// Wrong: it numbers the nodes as in a heap, and below level 53 those numbers are no longer exact.
export function serialize(root: TreeNode | null): string {
  const entries: [place: number, value: number][] = [];
  const write = (node: TreeNode | null, place: number): void => {
    if (!node) return;
    entries.push([place, node.val]);
    write(node.left, 2 * place);
    write(node.right, 2 * place + 1);
  };
  write(root, 1);
  return JSON.stringify(entries);
}

export function deserialize(data: string): TreeNode | null {
  const values = new Map<number, number>(JSON.parse(data));
  const read = (place: number): TreeNode | null => {
    const value = values.get(place);
    return values.delete(place) ? new TreeNode(value, read(2 * place), read(2 * place + 1)) : null;
  };
  return read(1);
}
