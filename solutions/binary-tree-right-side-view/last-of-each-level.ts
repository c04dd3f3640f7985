export function rightSideView(root: TreeNode | null): number[] {
  const view: number[] = [];
  let level = root ? [root] : [];
  while (level.length > 0) {
    view.push((level.at(-1) as TreeNode).val);
    level = level.flatMap(({ left, right }) => [left, right]).filter((child) => child !== null);
  }
  return view;
}
