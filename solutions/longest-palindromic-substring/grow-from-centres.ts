export function longestPalindrome(s: string): string {
  let [start, length] = [0, 0];
  // Even centres are characters, and odd ones are the gaps between them.
  for (let centre = 0; centre < 2 * s.length - 1; centre++) {
    let left = Math.floor(centre / 2);
    let right = centre - left;
    while (left >= 0 && right < s.length && s[left] === s[right]) {
      left--;
      right++;
    }
    if (right - left - 1 > length) [start, length] = [left + 1, right - left - 1];
  }
  return s.slice(start, start + length);
}
