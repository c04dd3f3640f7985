// Wrong: on level ground it stores a cell's oceans while a neighbour that it drains through is still being explored.
export function pacificAtlantic(heights: number[][]): number[][] {
  const known = new Map<string, number>();
  const oceans = (row: number, column: number, from = Infinity): number => {
    const height = heights[row]?.[column];
    if (height === undefined) return row < 0 || column < 0 ? 1 : 2;
    if (height > from) return 0;
    const key = `${row},${column}`;
    if (!known.has(key)) {
      known.set(key, 0);
      const vertical = oceans(row - 1, column, height) | oceans(row + 1, column, height);
      known.set(key, vertical | oceans(row, column - 1, height) | oceans(row, column + 1, height));
    }
    return known.get(key) ?? 0;
  };
  return heights.flatMap((line, r) => line.flatMap((_, c) => (oceans(r, c) === 3 ? [[r, c]] : [])));
}
