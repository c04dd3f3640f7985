// Wrong: it sends water for the Pacific only up and left, and for the Atlantic only down and right.
export function pacificAtlantic(heights: number[][]): number[][] {
  const known = new Map<string, boolean>();
  const drains = (row: number, column: number, step: number, from = Infinity): boolean => {
    const height = heights[row]?.[column];
    if (height === undefined) return true;
    if (height > from) return false;
    const key = `${row},${column},${step}`;
    const result =
      known.get(key) ?? (drains(row + step, column, step, height) || drains(row, column + step, step, height));
    known.set(key, result);
    return result;
  };
  return heights.flatMap((line, r) => line.flatMap((_, c) => (drains(r, c, -1) && drains(r, c, 1) ? [[r, c]] : [])));
}
