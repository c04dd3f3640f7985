// Wrong: a substring may have its reverse somewhere else in s without being a palindrome.
export function longestPalindrome(s: string): string {
  const reversed = [...s].reverse().join("");
  let best = "";
  for (let start = 0; start < s.length; start++) {
    while (start + best.length < s.length && reversed.includes(s.slice(start, start + best.length + 1))) {
      best = s.slice(start, start + best.length + 1);
    }
  }
  return best;
}
