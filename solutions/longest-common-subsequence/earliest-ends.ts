export function longestCommonSubsequence(text1: string, text2: string): number {
  // Entry k is the length of the shortest prefix of text2 that shares k letters with the part of text1 read so far.
  const ends = [0];
  for (const letter of text1) {
    for (let length = ends.length; length >= 1; length--) {
      const at = text2.indexOf(letter, ends[length - 1]);
      if (at >= 0) ends[length] = Math.min(ends[length] ?? text2.length, at + 1);
    }
  }
  return ends.length - 1;
}
