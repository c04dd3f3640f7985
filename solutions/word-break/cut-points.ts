export function wordBreak(s: string, wordDict: string[]): boolean {
  const words = new Set(wordDict);
  const longest = Math.max(...wordDict.map((word) => word.length));
  // Entry i says whether the first i letters can be cut into words.
  const canCut = new Array<boolean>(s.length + 1).fill(false);
  canCut[0] = true;
  for (let end = 1; end <= s.length; end++) {
    for (let start = Math.max(0, end - longest); start < end; start++) {
      if (canCut[start] && words.has(s.slice(start, end))) canCut[end] = true;
    }
  }
  return canCut[s.length] as boolean;
}
