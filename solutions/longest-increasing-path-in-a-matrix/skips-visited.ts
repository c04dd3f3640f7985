// Wrong: a cell that one climb has visited may be part of a longer one too.
export function longestIncreasingPath(matrix: number[][]): number {
  const visited = new Set<string>();
  const climb = (row: number, column: number, below: number): number => {
    const height = matrix[row]?.[column] ?? -1;
    if (height <= below || visited.has(`${row},${column}`)) return 0;
    visited.add(`${row},${column}`);
    const onward = [-1, 1].flatMap((step) => [climb(row + step, column, height), climb(row, column + step, height)]);
    return 1 + Math.max(...onward);
  };
  return Math.max(...matrix.map((cells, row) => Math.max(...cells.map((_, column) => climb(row, column, -1)))));
}
