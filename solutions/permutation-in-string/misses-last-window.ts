// Wrong: it tests the window before each step, and not after the last.
export function checkInclusion(s1: string, s2: string): boolean {
  const lacking = new Int32Array(128);
  for (const letter of s1) (lacking[letter.charCodeAt(0)] as number)++;
  for (let end = 0; end < s2.length; end++) {
    if (lacking.every((count) => count === 0)) return true;
    (lacking[s2.charCodeAt(end)] as number)--;
    if (end >= s1.length) (lacking[s2.charCodeAt(end - s1.length)] as number)++;
  }
  return false;
}
