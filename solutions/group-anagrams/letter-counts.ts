const FIRST_CODE = "a".charCodeAt(0);

export function groupAnagrams(strs: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const word of strs) {
    const counts = new Array<number>(26).fill(0);
    for (let index = 0; index < word.length; index++) (counts[word.charCodeAt(index) - FIRST_CODE] as number)++;
    const key = String.fromCharCode(...counts);
    const group = groups.get(key);
    if (group) group.push(word);
    else groups.set(key, [word]);
  }
  return [...groups.values()];
}
