export function countSubstrings(s: string): number {
  let count = 0;
  // Even centres are letters, and odd ones are the gaps between them.
  for (let centre = 0; centre < 2 * s.length - 1; centre++) {
    let left = Math.floor(centre / 2);
    let right = centre - left;
    while (left >= 0 && right < s.length && s[left] === s[right]) {
      count++;
      left--;
      right++;
    }
  }
  return count;
}
