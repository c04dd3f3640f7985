// Wrong: `s` may have letters left over.
export function isAnagram(s: string, t: string): boolean {
  const unused = new Map<string, number>();
  for (const letter of s) unused.set(letter, (unused.get(letter) ?? 0) + 1);
  for (const letter of t) {
    const count = unused.get(letter);
    if (!count) return false;
    unused.set(letter, count - 1);
  }
  return true;
}
