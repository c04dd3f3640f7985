// Wrong: a palindrome of even length has no letter at its centre.
export function countSubstrings(s: string): number {
  let count = 0;
  for (let centre = 0; centre < s.length; centre++) {
    for (let radius = 0; radius <= centre && s[centre - radius] === s[centre + radius]; radius++) count++;
  }
  return count;
}
