export function exist(board: string[][], word: string): boolean {
  const letters = [...word];
  const onBoard = board.flat();
  const count = (among: string[], letter: string | undefined): number => among.filter((one) => one === letter).length;
  if (letters.some((letter) => count(letters, letter) > count(onBoard, letter))) return false;
  if (count(onBoard, letters[0]) > count(onBoard, letters.at(-1))) letters.reverse();

  const spells = (row: number, column: number, index: number): boolean => {
    if (index === letters.length) return true;
    const cells = board[row];
    const letter = letters[index] as string;
    if (cells?.[column] !== letter) return false;
    cells[column] = "#";
    const isFound =
      spells(row - 1, column, index + 1) ||
      spells(row + 1, column, index + 1) ||
      spells(row, column - 1, index + 1) ||
      spells(row, column + 1, index + 1);
    cells[column] = letter;
    return isFound;
  };
  return board.some((cells, row) => cells.some((_, column) => spells(row, column, 0)));
}
