// Wrong: a cell stays marked after the search has backed out of it, so other paths from the same start cannot use it.
export function findWords(board: string[][], words: string[]): string[] {
  const prefixes = new Set(words.flatMap((word) => [...word].map((_, last) => word.slice(0, last + 1))));
  const traced = new Set<string>();
  const visit = (row: number, column: number, before: string, used: Set<string>): void => {
    const text = before + (board[row]?.[column] ?? "#");
    if (!prefixes.has(text) || used.has(`${row},${column}`)) return;
    used.add(`${row},${column}`);
    traced.add(text);
    for (const step of [-1, 1]) {
      visit(row + step, column, text, used);
      visit(row, column + step, text, used);
    }
  };
  for (const [row, cells] of board.entries()) for (const column of cells.keys()) visit(row, column, "", new Set());
  return words.filter((word) => traced.has(word));
}
