// Wrong: it turns back on finding a word, although a longer one may begin with it.
export function findWords(board: string[][], words: string[]): string[] {
  const prefixes = new Set(words.flatMap((word) => [...word].map((_, last) => word.slice(0, last + 1))));
  const wanted = new Set(words);
  const found = new Set<string>();
  const visit = (row: number, column: number, before: string): void => {
    const cells = board[row];
    const letter = cells?.[column];
    if (!cells || !letter || !prefixes.has(before + letter)) return;
    const text = before + letter;
    if (wanted.has(text)) {
      found.add(text);
      return;
    }
    cells[column] = "";
    for (const step of [-1, 1]) {
      visit(row + step, column, text);
      visit(row, column + step, text);
    }
    cells[column] = letter;
  };
  for (const [row, cells] of board.entries()) for (const column of cells.keys()) visit(row, column, "");
  return [...found];
}
