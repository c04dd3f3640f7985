// Wrong: different letters can have the same sum of codes.
export function checkInclusion(s1: string, s2: string): boolean {
  let lacking = [...s1].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  for (let end = 0; end < s2.length; end++) {
    lacking -= s2.charCodeAt(end);
    if (end >= s1.length) lacking += s2.charCodeAt(end - s1.length);
    if (end >= s1.length - 1 && lacking === 0) return true;
  }
  return false;
}
