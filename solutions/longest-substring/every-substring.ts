export function lengthOfLongestSubstring(s: string): number {
  let longest = 0;
  for (let start = 0; start < s.length; start++) {
    for (let length = longest + 1; start + length <= s.length; length++) {
      if (new Set(s.slice(start, start + length)).size === length) longest = length;
    }
  }
  return longest;
}
