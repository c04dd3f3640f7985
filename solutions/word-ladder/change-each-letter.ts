export function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const unreached = new Set(wordList);
  let layer = [beginWord];
  for (let length = 1; layer.length > 0; length++) {
    const next: string[] = [];
    for (const word of layer) {
      if (word === endWord) return length;
      for (let at = 0; at < word.length; at++) {
        const [before, after] = [word.slice(0, at), word.slice(at + 1)];
        for (const letter of "abcdefghijklmnopqrstuvwxyz") {
          const changed = before + letter + after;
          if (unreached.delete(changed)) next.push(changed);
        }
      }
    }
    layer = next;
  }
  return 0;
}
