// Wrong: a digit and a capital can be 32 apart too.
export function isPalindrome(s: string): boolean {
  const codes = [...s.replace(/[^a-z0-9]/gi, "")].map((character) => character.charCodeAt(0));
  return codes.every((code, index) => [0, 32].includes(Math.abs(code - (codes.at(-1 - index) as number))));
}
