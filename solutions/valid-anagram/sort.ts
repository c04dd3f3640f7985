const sorted = (word: string): string => [...word].sort().join("");

export function isAnagram(s: string, t: string): boolean {
  return sorted(s) === sorted(t);
}
