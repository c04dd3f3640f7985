// Wrong: it steps to the last word whether or not that is in the list.
export function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const unreached = new Set(wordList);
  const queue: [string, number][] = [[beginWord, 1]];
  for (const [word, length] of queue) {
    for (let at = 0; at < word.length; at++) {
      for (const letter of "abcdefghijklmnopqrstuvwxyz") {
        const changed = word.slice(0, at) + letter + word.slice(at + 1);
        if (changed === endWord) return length + 1;
        if (unreached.delete(changed)) queue.push([changed, length + 1]);
      }
    }
  }
  return 0;
}
