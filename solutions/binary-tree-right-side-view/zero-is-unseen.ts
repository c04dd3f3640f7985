// Wrong: it tests a level's value for truth, so a 0 is replaced by the node behind it.
export function rightSideView(root: TreeNode | null, depth = 0, view: number[] = []): number[] {
  if (root === null) return view;
  view[depth] ||= root.val;
  rightSideView(root.right, depth + 1, view);
  return rightSideView(root.left, depth + 1, view);
}
