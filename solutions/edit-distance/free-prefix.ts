// Wrong: the table's first row and column are left at 0, as if the start of either word could be dropped for nothing.
export function minDistance(word1: string, word2: string): number {
  if (!word1 || !word2) return word1.length + word2.length;
  const width = word2.length + 1;
  const table = new Int32Array((word1.length + 1) * width);
  const at = (i: number, j: number): number => table[i * width + j] as number;
  for (let i = 1; i <= word1.length; i++) {
    for (let j = 1; j <= word2.length; j++) {
      const edited = 1 + Math.min(at(i - 1, j - 1), at(i - 1, j), at(i, j - 1));
      table[i * width + j] = word1[i - 1] === word2[j - 1] ? at(i - 1, j - 1) : edited;
    }
  }
  return at(word1.length, word2.length);
}
