// Wrong: words that are not anagrams, such as "ad" and "bc", can have the same sum.
export function groupAnagrams(strs: string[]): string[][] {
  const sumOf = (word: string): number => [...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const groups = new Map(strs.map((word): [number, string[]] => [sumOf(word), []]));
  for (const word of strs) groups.get(sumOf(word))?.push(word);
  return [...groups.values()];
}
