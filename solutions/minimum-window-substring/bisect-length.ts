/** The last run of this length that covers `t`, or the empty string. */
function coverOfLength(s: string, t: string, length: number): string {
  const lacking = new Int32Array(128);
  for (let index = 0; index < t.length; index++) (lacking[t.charCodeAt(index)] as number)++;
  let missing = t.length;
  for (let start = s.length - 1; start >= 0; start--) {
    if ((lacking[s.charCodeAt(start)] as number)-- > 0) missing--;
    if (start + length < s.length && ++(lacking[s.charCodeAt(start + length)] as number) > 0) missing++;
    if (missing === 0) return s.slice(start, start + length);
  }
  return "";
}

export function minWindow(s: string, t: string): string {
  let [low, high] = [1, s.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (coverOfLength(s, t, middle)) high = middle;
    else low = middle + 1;
  }
  return coverOfLength(s, t, low);
}
