// Wrong: digits count too.
export function isPalindrome(s: string): boolean {
  const cleaned = s.toLowerCase().replace(/[^a-z]/g, "");
  return cleaned === [...cleaned].reverse().join("");
}
