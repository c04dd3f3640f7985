// Wrong: at a repeat it throws the whole window away, though the part after the first copy is still good.
export function lengthOfLongestSubstring(s: string): number {
  let window = "";
  let longest = 0;
  for (const character of s) {
    window = window.includes(character) ? character : window + character;
    longest = Math.max(longest, window.length);
  }
  return longest;
}
