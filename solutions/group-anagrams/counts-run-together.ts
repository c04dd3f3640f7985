// Wrong: with nothing between the counts, 1 and 11 read the same as 11 and 1.
export function groupAnagrams(strs: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const word of strs) {
    const key = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => word.split(letter).length - 1).join("");
    groups.set(key, [...(groups.get(key) ?? []), word]);
  }
  return [...groups.values()];
}
