// Wrong: one letter of s can fill both places of a double letter in t.
export function numDistinct(s: string, t: string): number {
  const ways = [1];
  for (const letter of s) {
    for (let j = 0; j < t.length; j++) if (t[j] === letter) ways[j + 1] = (ways[j + 1] ?? 0) + (ways[j] ?? 0);
  }
  return ways[t.length] ?? 0;
}
