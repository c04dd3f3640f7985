// Wrong: different letters can have the same sum of codes, and the same sum of squares.
export function isAnagram(s: string, t: string): boolean {
  const sum = (word: string, power: number): number =>
    [...word].reduce((total, letter) => total + letter.charCodeAt(0) ** power, 0);
  return s.length === t.length && sum(s, 1) === sum(t, 1) && sum(s, 2) === sum(t, 2);
}
