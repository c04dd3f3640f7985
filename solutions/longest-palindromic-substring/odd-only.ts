// Wrong: a palindrome of even length has no character at its centre.
export function longestPalindrome(s: string): string {
  let best = "";
  for (let centre = 0; centre < s.length; centre++) {
    let radius = 0;
    while (radius < centre && s[centre - radius - 1] === s[centre + radius + 1]) radius++;
    if (2 * radius + 1 > best.length) best = s.slice(centre - radius, centre + radius + 1);
  }
  return best;
}
