// Wrong: the first match of a letter may lie beyond many better pairs.
export function longestCommonSubsequence(text1: string, text2: string): number {
  let [from, length] = [0, 0];
  for (const letter of text1) {
    const at = text2.indexOf(letter, from);
    if (at >= 0) [from, length] = [at + 1, length + 1];
  }
  return length;
}
