// Wrong: the entries above and on the left may have used one of the matching letters already.
export function longestCommonSubsequence(text1: string, text2: string): number {
  const row = new Array<number>(text2.length + 1).fill(0);
  for (const letter of text1) {
    for (let j = 0; j < text2.length; j++) {
      row[j + 1] = Math.max(row[j] as number, row[j + 1] as number) + (letter === text2[j] ? 1 : 0);
    }
  }
  return row[text2.length] as number;
}
