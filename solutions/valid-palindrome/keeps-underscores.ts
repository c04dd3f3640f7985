// Wrong: `\W` does not match the underscore.
export function isPalindrome(s: string): boolean {
  const cleaned = s.toLowerCase().replace(/\W/g, "");
  return cleaned === [...cleaned].reverse().join("");
}
