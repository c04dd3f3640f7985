export function characterReplacement(s: string, k: number): number {
  let longest = 0;
  for (const letter of new Set(s)) {
    for (let start = 0, end = 0, others = 0; end < s.length; end++) {
      if (s[end] !== letter) others++;
      while (others > k) if (s[start++] !== letter) others--;
      longest = Math.max(longest, end - start + 1);
    }
  }
  return longest;
}
