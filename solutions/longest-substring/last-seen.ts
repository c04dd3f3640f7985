export function lengthOfLongestSubstring(s: string): number {
  const lastSeen = new Map<string, number>();
  let start = 0;
  let longest = 0;
  for (let end = 0; end < s.length; end++) {
    const character = s.charAt(end);
    const earlier = lastSeen.get(character);
    if (earlier !== undefined && earlier >= start) start = earlier + 1;
    lastSeen.set(character, end);
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}
