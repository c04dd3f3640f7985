// Wrong: it trims the first window that covers `t`, but a later one may be shorter.
export function minWindow(s: string, t: string): string {
  const lacking = new Int32Array(128);
  for (const letter of t) (lacking[letter.charCodeAt(0)] as number)++;
  for (let end = 0, missing = t.length; end < s.length; end++) {
    if ((lacking[s.charCodeAt(end)] as number)-- > 0) missing--;
    if (missing > 0) continue;
    let start = 0;
    while (++(lacking[s.charCodeAt(start)] as number) <= 0) start++;
    return s.slice(start, end + 1);
  }
  return "";
}
