export function serialize(root: TreeNode | null): string {
  const queue = [root];
  // The loop also visits what is added on the way.
  for (const node of queue) if (node) queue.push(node.left, node.right);
  return queue.map((node) => (node ? node.val : "#")).join(",");
}

export function deserialize(data: string): TreeNode | null {
  const nodes = data.split(",").map((token) => (token === "#" ? null : new TreeNode(Number(token))));
  let child = 1;
  for (const node of nodes) {
    if (!node) continue;
    node.left = nodes[child++] ?? null;
    node.right = nodes[child++] ?? null;
  }
  return nodes[0] ?? null;
}
