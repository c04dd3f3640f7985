// Wrong: preorder and inorder fix a tree only if no value repeats.
const preorderOf = (node: TreeNode | null): number[] =>
  node ? [node.val, ...preorderOf(node.left), ...preorderOf(node.right)] : [];
const inorderOf = (node: TreeNode | null): number[] =>
  node ? [...inorderOf(node.left), node.val, ...inorderOf(node.right)] : [];

function build([value, ...rest]: number[], inorder: number[]): TreeNode | null {
  if (value === undefined) return null;
  const at = Math.max(0, inorder.indexOf(value));
  const left = build(rest.slice(0, at), inorder.slice(0, at));
  return new TreeNode(value, left, build(rest.slice(at), inorder.slice(at + 1)));
}

export function serialize(root: TreeNode | null): string {
  return JSON.stringify([preorderOf(root), inorderOf(root)]);
}

export function deserialize(data: string): TreeNode | null {
  return build(...(JSON.parse(data) as [number[], number[]]));
}
