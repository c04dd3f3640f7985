export function longestIncreasingPath(matrix: number[][]): number {
  const columns = (matrix[0] as number[]).length;
  const heights = matrix.flat();
  const higher = heights.map((height, cell) => {
    const beside = [cell - columns, cell + columns];
    if (cell % columns > 0) beside.push(cell - 1);
    if (cell % columns < columns - 1) beside.push(cell + 1);
    return beside.filter((other) => (heights[other] ?? -1) > height);
  });
  const lowerLeft = heights.map(() => 0);
  for (const cell of higher.flat()) lowerLeft[cell] = (lowerLeft[cell] as number) + 1;

  let layers = 0;
  for (let layer = [...heights.keys()].filter((cell) => lowerLeft[cell] === 0); layer.length > 0; layers++) {
    const next: number[] = [];
    for (const cell of layer.flatMap((removed) => higher[removed] as number[])) {
      lowerLeft[cell] = (lowerLeft[cell] as number) - 1;
      if (lowerLeft[cell] === 0) next.push(cell);
    }
    layer = next;
  }
  return layers;
}
