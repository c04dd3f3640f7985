export function checkInclusion(s1: string, s2: string): boolean {
  const room = new Int32Array(128);
  for (const letter of s1) (room[letter.charCodeAt(0)] as number)++;
  for (let start = 0, end = 0; end < s2.length; end++) {
    const code = s2.charCodeAt(end);
    (room[code] as number)--;
    while ((room[code] as number) < 0) (room[s2.charCodeAt(start++)] as number)++;
    if (end - start + 1 === s1.length) return true;
  }
  return false;
}
