// Wrong: the commonest letter of the whole string need not make the longest run.
export function characterReplacement(s: string, k: number): number {
  const letter = [...new Set(s)].reduce((a, b) => (s.split(a).length >= s.split(b).length ? a : b));
  let longest = 0;
  for (let start = 0, end = 0, others = 0; end < s.length; end++) {
    if (s[end] !== letter) others++;
    while (others > k) if (s[start++] !== letter) others--;
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}
