// Wrong: the longest word that fits may take letters that the next one needs.
export function wordBreak(s: string, wordDict: string[]): boolean {
  const words = wordDict.toSorted((a, b) => b.length - a.length);
  for (let at = 0; at < s.length; ) {
    const word = words.find((candidate) => s.startsWith(candidate, at));
    if (word === undefined) return false;
    at += word.length;
  }
  return true;
}
