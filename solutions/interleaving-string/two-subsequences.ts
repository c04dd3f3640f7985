// Wrong: even with the right letters, the two subsequences may need the same position of s3.
export function isInterleave(s1: string, s2: string, s3: string): boolean {
  const sorted = (text: string): string => [...text].sort().join("");
  const isWithin = (text: string): boolean =>
    [...s3].reduce((found, letter) => found + Number(text[found] === letter), 0) === text.length;
  return sorted(s1 + s2) === sorted(s3) && isWithin(s1) && isWithin(s2);
}
