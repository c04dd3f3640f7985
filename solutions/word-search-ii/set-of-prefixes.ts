export function findWords(board: string[][], words: string[]): string[] {
  const prefixes = new Set(words.flatMap((word) => [...word].map((_, last) => word.slice(0, last + 1))));
  const traced = new Set<string>();
  const visit = (row: number, column: number, before: string): void => {
    const cells = board[row];
    const letter = cells?.[column];
    if (!cells || !letter) return;
    const text = before + letter;
    if (!prefixes.has(text)) return;
    traced.add(text);
    cells[column] = "";
    visit(row - 1, column, text);
    visit(row + 1, column, text);
    visit(row, column - 1, text);
    visit(row, column + 1, text);
    cells[column] = letter;
  };
  for (const [row, cells] of board.entries()) for (const column of cells.keys()) visit(row, column, "");
  return words.filter((word) => traced.has(word));
}
