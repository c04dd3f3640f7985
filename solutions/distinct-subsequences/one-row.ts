export function numDistinct(s: string, t: string): number {
  // Entry j counts the ways to spell the first j letters of t from the part of s read so far.
  const ways = new Array<number>(t.length + 1).fill(0);
  ways[0] = 1;
  for (const letter of s) {
    // Downward, so that this letter is not used twice.
    for (let j = t.length - 1; j >= 0; j--) {
      if (t[j] === letter) ways[j + 1] = (ways[j + 1] as number) + (ways[j] as number);
    }
  }
  return ways[t.length] as number;
}
