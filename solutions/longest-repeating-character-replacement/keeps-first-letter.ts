// Wrong: the best run may have to begin with a changed letter.
export function characterReplacement(s: string, k: number): number {
  const counts: Record<string, number> = {};
  let [start, longest] = [0, 0];
  for (const [end, letter] of [...s].entries()) {
    counts[letter] = (counts[letter] ?? 0) + 1;
    while (end - start + 1 - (counts[s.charAt(start)] as number) > k) (counts[s.charAt(start++)] as number)--;
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}
