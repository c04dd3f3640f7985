// Wrong: it charges for the longer word's letters outside a longest common subsequence, as if the gaps always lined up.
export function minDistance(word1: string, word2: string): number {
  let common = new Array<number>(word2.length).fill(0);
  for (const letter of word1) {
    let longest = 0;
    common = common.map((above, j, row) => {
      longest = letter === word2[j] ? (row[j - 1] ?? 0) + 1 : Math.max(longest, above);
      return longest;
    });
  }
  return Math.max(word1.length, word2.length) - (common.at(-1) ?? 0);
}
