const letterAt = (text: string, index: number): number => text.charCodeAt(index) - "a".charCodeAt(0);

export function checkInclusion(s1: string, s2: string): boolean {
  const lacking = new Array<number>(26).fill(0);
  for (let index = 0; index < s1.length; index++) (lacking[letterAt(s1, index)] as number)++;
  for (let end = 0; end < s2.length; end++) {
    (lacking[letterAt(s2, end)] as number)--;
    if (end >= s1.length) (lacking[letterAt(s2, end - s1.length)] as number)++;
    if (lacking.every((count) => count === 0)) return true;
  }
  return false;
}
