// Wrong: it takes a pair such as 07 for a letter.
export function numDecodings(s: string): number {
  let [before, ways] = [0, 1];
  for (let at = 0; at < s.length; at++) {
    const pair = at > 0 ? Number(s.slice(at - 1, at + 1)) : 0;
    [before, ways] = [ways, (s[at] === "0" ? 0 : ways) + (pair >= 1 && pair <= 26 ? before : 0)];
  }
  return ways;
}
