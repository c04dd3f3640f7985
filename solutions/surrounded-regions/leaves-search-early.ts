// Wrong: it stops exploring a region on meeting the edge, so the rest of that region later looks enclosed.
export function solve(board: string[][]): void {
  const seen = new Set<string>();
  const escapes = (row: number, column: number, region: [number, number][]): boolean => {
    if (board[row]?.[column] === undefined) return true;
    if (board[row][column] === "X" || seen.has(`${row},${column}`)) return false;
    seen.add(`${row},${column}`);
    region.push([row, column]);
    return [-1, 1].some((step) => escapes(row + step, column, region) || escapes(row, column + step, region));
  };
  for (const [row, cells] of board.entries()) {
    for (const column of cells.keys()) {
      const region: [number, number][] = [];
      if (!escapes(row, column, region)) for (const [r, c] of region) (board[r] as string[])[c] = "X";
    }
  }
}
