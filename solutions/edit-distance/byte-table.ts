// Wrong: it keeps distances in bytes to save memory, and they can pass 255.
export function minDistance(word1: string, word2: string): number {
  const row = new Uint8Array(word2.length + 1).map((_, length) => length);
  for (const [i, letter] of [...word1].entries()) {
    let corner = row[0] as number;
    row[0] = i + 1;
    for (let j = 1; j < row.length; j++) {
      const above = row[j] as number;
      row[j] = letter === word2[j - 1] ? corner : 1 + Math.min(corner, above, row[j - 1] as number);
      corner = above;
    }
  }
  return row[word2.length] as number;
}
