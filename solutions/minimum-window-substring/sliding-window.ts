export function minWindow(s: string, t: string): string {
  // By character code. A negative number is a surplus.
  const lacking = new Int32Array(128);
  for (let index = 0; index < t.length; index++) (lacking[t.charCodeAt(index)] as number)++;
  let missing = t.length;
  let bestStart = 0;
  let bestLength = Infinity;
  for (let start = 0, end = 0; end < s.length; end++) {
    if ((lacking[s.charCodeAt(end)] as number)-- > 0) missing--;
    for (; missing === 0; start++) {
      if (end - start + 1 < bestLength) [bestStart, bestLength] = [start, end - start + 1];
      if (++(lacking[s.charCodeAt(start)] as number) > 0) missing++;
    }
  }
  return bestLength === Infinity ? "" : s.slice(bestStart, bestStart + bestLength);
}
