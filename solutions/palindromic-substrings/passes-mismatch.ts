// Wrong: matching ends make no palindrome once a pair between them has differed.
export function countSubstrings(s: string): number {
  let count = 0;
  for (let centre = 0; centre < 2 * s.length - 1; centre++) {
    for (let left = centre >> 1; left >= 0 && centre - left < s.length; left--) {
      if (s[left] === s[centre - left]) count++;
    }
  }
  return count;
}
