// Wrong: a character last seen before the window began pulls the window's start backwards.
export function lengthOfLongestSubstring(s: string): number {
  const after: Record<string, number> = {};
  let start = 0;
  let longest = 0;
  for (const [index, character] of [...s].entries()) {
    start = after[character] ?? start;
    after[character] = index + 1;
    longest = Math.max(longest, index + 1 - start);
  }
  return longest;
}
