// Too slow: it walks the same paths again for every word that begins with them.
export function findWords(board: string[][], words: string[]): string[] {
  const traces = (word: string, at: number, row: number, column: number): boolean => {
    if (at === word.length) return true;
    const cells = board[row];
    if (!cells || column < 0 || cells[column] !== word[at]) return false;
    cells[column] = "#";
    const isFound =
      traces(word, at + 1, row - 1, column) ||
      traces(word, at + 1, row + 1, column) ||
      traces(word, at + 1, row, column - 1) ||
      traces(word, at + 1, row, column + 1);
    cells[column] = word.charAt(at);
    return isFound;
  };
  return words.filter((word) => board.some((cells, row) => cells.some((_, column) => traces(word, 0, row, column))));
}
