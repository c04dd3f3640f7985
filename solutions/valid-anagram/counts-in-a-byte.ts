// Wrong: a byte wraps round, so counts that differ by 256 look equal.
export function isAnagram(s: string, t: string): boolean {
  const surplus = new Int8Array(128);
  for (const letter of s) (surplus[letter.charCodeAt(0)] as number)++;
  for (const letter of t) (surplus[letter.charCodeAt(0)] as number)--;
  return surplus.every((count) => count === 0);
}
