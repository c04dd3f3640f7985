// Wrong: one loop moves down and across at once, so six of the boxes are never checked.
export function isValidSudoku(board: string[][]): boolean {
  const columns = board.map((_, column) => board.map((cells) => cells[column]));
  const boxes = [0, 3, 6].map((at) => board.slice(at, at + 3).flatMap((cells) => cells.slice(at, at + 3)));
  return [...board, ...columns, ...boxes].every((group) => !/(\d).*\1/.test(group.join("")));
}
