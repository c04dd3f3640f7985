// Wrong: when this path ends, a deeper one to its left comes into view.
export function rightSideView(root: TreeNode | null): number[] {
  const view: number[] = [];
  for (let node = root; node; node = node.right ?? node.left) view.push(node.val);
  return view;
}
