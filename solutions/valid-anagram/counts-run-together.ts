// Wrong: with nothing between the counts, 1 and 11 read the same as 11 and 1.
const keyOf = (word: string): string =>
  [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => word.split(letter).length - 1).join("");

export function isAnagram(s: string, t: string): boolean {
  return s.length === t.length && keyOf(s) === keyOf(t);
}
