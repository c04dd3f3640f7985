// Too slow: it fails on the same rest of the string again and again.
export function wordBreak(s: string, wordDict: string[]): boolean {
  const from = (at: number): boolean =>
    at === s.length || wordDict.some((word) => s.startsWith(word, at) && from(at + word.length));
  return from(0);
}
