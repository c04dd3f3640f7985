// Too slow: it works out the same pairs of suffixes again and again.
export function minDistance(word1: string, word2: string): number {
  if (word1 === "" || word2 === "") return word1.length + word2.length;
  const [rest1, rest2] = [word1.slice(1), word2.slice(1)];
  if (word1[0] === word2[0]) return minDistance(rest1, rest2);
  return 1 + Math.min(minDistance(rest1, rest2), minDistance(rest1, word2), minDistance(word1, rest2));
}
