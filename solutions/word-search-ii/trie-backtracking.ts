class TrieNode {
  readonly children = new Map<string, TrieNode>();
  /** The word that ends here, until it is found. */
  word: string | undefined;
}

function trieOf(words: string[]): TrieNode {
  const root = new TrieNode();
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
      node = node.children.get(letter) as TrieNode;
    }
    node.word = word;
  }
  return root;
}

export function findWords(board: string[][], words: string[]): string[] {
  const found: string[] = [];
  const visit = (row: number, column: number, parent: TrieNode): void => {
    const cells = board[row];
    const letter = cells?.[column] ?? "";
    const node = parent.children.get(letter);
    if (!cells || !node) return;
    if (node.word) found.push(node.word);
    node.word = undefined;
    cells[column] = "#";
    visit(row - 1, column, node);
    visit(row + 1, column, node);
    visit(row, column - 1, node);
    visit(row, column + 1, node);
    cells[column] = letter;
    if (node.children.size === 0) parent.children.delete(letter);
  };
  const root = trieOf(words);
  for (const [row, cells] of board.entries()) for (const column of cells.keys()) visit(row, column, root);
  return found;
}
