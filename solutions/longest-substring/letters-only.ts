// Wrong: its table has room for the 26 small letters only, so other characters never count as repeats.
export function lengthOfLongestSubstring(s: string): number {
  const after = new Int32Array(26);
  let longest = 0;
  for (let start = 0, end = 1; end <= s.length; end++) {
    const letter = s.charCodeAt(end - 1) - "a".charCodeAt(0);
    start = Math.max(start, after[letter] ?? 0);
    after[letter] = end;
    longest = Math.max(longest, end - start);
  }
  return longest;
}
