// Wrong: a sweep each way cannot follow a climb that keeps turning back.
export function longestIncreasingPath(matrix: number[][]): number {
  const columns = (matrix[0] as number[]).length;
  const heights = matrix.flat();
  const lengths = heights.map(() => 1);
  const cells = [...heights.keys()];
  for (const cell of [...cells, ...cells.toReversed()]) {
    const beside = [cell - columns, cell + columns];
    if (cell % columns > 0) beside.push(cell - 1);
    if (cell % columns < columns - 1) beside.push(cell + 1);
    const higher = beside.filter((other) => (heights[other] ?? -1) > (heights[cell] as number));
    lengths[cell] = 1 + Math.max(0, ...higher.map((other) => lengths[other] as number));
  }
  return lengths.reduce((longest, length) => Math.max(longest, length));
}
