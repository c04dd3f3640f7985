// Wrong: a letter may have several places in t.
export function numDistinct(s: string, t: string): number {
  const ways = [1];
  for (const letter of s) {
    const j = t.indexOf(letter);
    if (j >= 0) ways[j + 1] = (ways[j + 1] ?? 0) + (ways[j] ?? 0);
  }
  return ways[t.length] ?? 0;
}
