export function isAnagram(s: string, t: string): boolean {
  const surplus = new Map<string, number>();
  for (const letter of s) surplus.set(letter, (surplus.get(letter) ?? 0) + 1);
  for (const letter of t) surplus.set(letter, (surplus.get(letter) ?? 0) - 1);
  return [...surplus.values()].every((count) => count === 0);
}
