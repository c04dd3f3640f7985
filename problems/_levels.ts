/** For a `valid` hook: whether a binary tree, in level order with nulls, has at most so many levels. */
export function withinLevels(tree: (number | null)[], most: number): true | string {
  let levels = 0;
  for (let start = 0, width = 1; start < tree.length && width > 0; ) {
    const nodes = tree.slice(start, start + width).filter((value) => value !== null).length;
    if (nodes > 0 && ++levels > most) return `the tree has more than ${most} levels`;
    start += width;
    width = 2 * nodes;
  }
  return true;
}
