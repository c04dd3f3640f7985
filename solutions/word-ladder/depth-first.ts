// Wrong: a stack follows one ladder as far as it goes, so the first to arrive need not be the shortest.
export function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const unreached = new Set(wordList);
  const stack: [string, number][] = [[beginWord, 1]];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const [word, length] = top;
    if (word === endWord) return length;
    for (const other of unreached) {
      if ([...word].filter((letter, at) => letter !== other[at]).length !== 1) continue;
      unreached.delete(other);
      stack.push([other, length + 1]);
    }
  }
  return 0;
}
