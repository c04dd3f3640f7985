export function groupAnagrams(strs: string[]): string[][] {
  const groups: Record<string, string[]> = Object.create(null);
  for (const word of strs) {
    const key = word.split("").sort().join("");
    groups[key] ??= [];
    groups[key].push(word);
  }
  return Object.values(groups);
}
