// Wrong: there may be fewer than `k` letters left to change.
export function characterReplacement(s: string, k: number): number {
  const counts: Record<string, number> = {};
  let [start, most] = [0, 0];
  for (const [end, letter] of [...s].entries()) {
    counts[letter] = (counts[letter] ?? 0) + 1;
    most = Math.max(most, counts[letter]);
    if (end - start + 1 > most + k) (counts[s.charAt(start++)] as number)--;
  }
  return most + k;
}
