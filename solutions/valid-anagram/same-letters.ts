// Wrong: it checks which letters occur, but not how often.
export function isAnagram(s: string, t: string): boolean {
  const letters = (word: string): string => [...new Set(word)].sort().join("");
  return s.length === t.length && letters(s) === letters(t);
}
