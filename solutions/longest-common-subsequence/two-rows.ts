export function longestCommonSubsequence(text1: string, text2: string): number {
  // Entry j is the answer for the part of text1 read so far and the first j letters of text2.
  let above = new Array<number>(text2.length + 1).fill(0);
  for (const letter of text1) {
    const row = [0];
    for (let j = 0; j < text2.length; j++) {
      row.push(letter === text2[j] ? (above[j] as number) + 1 : Math.max(above[j + 1] as number, row[j] as number));
    }
    above = row;
  }
  return above[text2.length] as number;
}
