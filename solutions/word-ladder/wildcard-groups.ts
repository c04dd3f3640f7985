export function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const patternsOf = (word: string): string[] =>
    Array.from(word, (_, at) => `${word.slice(0, at)}*${word.slice(at + 1)}`);
  const groups = new Map<string, string[]>();
  for (const word of wordList) {
    for (const pattern of patternsOf(word)) {
      if (!groups.has(pattern)) groups.set(pattern, []);
      groups.get(pattern)?.push(word);
    }
  }
  // The map is its own queue: the loop also reaches the words that it adds.
  const lengths = new Map([[beginWord, 1]]);
  for (const [word, length] of lengths) {
    for (const pattern of patternsOf(word)) {
      for (const other of groups.get(pattern) ?? []) if (!lengths.has(other)) lengths.set(other, length + 1);
      groups.delete(pattern);
    }
  }
  return lengths.get(endWord) ?? 0;
}
