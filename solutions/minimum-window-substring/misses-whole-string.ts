// Wrong: only a run shorter than `s` is ever noted.
export function minWindow(s: string, t: string): string {
  const lacking = new Int32Array(128);
  for (const letter of t) (lacking[letter.charCodeAt(0)] as number)++;
  let [best, shortest] = ["", s.length];
  for (let start = 0, end = 0, missing = t.length; end < s.length; end++) {
    if ((lacking[s.charCodeAt(end)] as number)-- > 0) missing--;
    for (; missing === 0; start++) {
      if (end - start + 1 < shortest) [best, shortest] = [s.slice(start, end + 1), end - start + 1];
      if (++(lacking[s.charCodeAt(start)] as number) > 0) missing++;
    }
  }
  return best;
}
