// Wrong: with nothing between the counts, 1 and 11 read the same as 11 and 1.
export function checkInclusion(s1: string, s2: string): boolean {
  const [wanted, counts] = [new Int32Array(26), new Int32Array(26)];
  const letterAt = (text: string, index: number): number => text.charCodeAt(index) - "a".charCodeAt(0);
  for (let index = 0; index < s1.length; index++) (wanted[letterAt(s1, index)] as number)++;
  const key = wanted.join("");
  for (let end = 0; end < s2.length; end++) {
    (counts[letterAt(s2, end)] as number)++;
    if (end >= s1.length) (counts[letterAt(s2, end - s1.length)] as number)--;
    if (counts.join("") === key) return true;
  }
  return false;
}
