export function groupAnagrams(strs: string[]): string[][] {
  const sorted = (word: string): string => [...word].sort().join("");
  const groups: string[][] = [];
  for (const word of strs) {
    const home = groups.find(([first = ""]) => first.length === word.length && sorted(first) === sorted(word));
    if (home) home.push(word);
    else groups.push([word]);
  }
  return groups;
}
