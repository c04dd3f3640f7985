export function lengthOfLongestSubstring(s: string): number {
  const window = new Set<string>();
  let start = 0;
  let longest = 0;
  for (const character of s) {
    while (window.has(character)) window.delete(s.charAt(start++));
    longest = Math.max(longest, window.add(character).size);
  }
  return longest;
}
