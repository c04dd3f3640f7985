// Wrong: the product of a long word is rounded, and differently for each order of its letters.
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101];

export function groupAnagrams(strs: string[]): string[][] {
  const groups: Record<number, string[]> = {};
  for (const word of strs) {
    const key = [...word].reduce((product, letter) => product * (PRIMES[letter.charCodeAt(0) - 97] as number), 1);
    groups[key] = [...(groups[key] ?? []), word];
  }
  return Object.values(groups);
}
