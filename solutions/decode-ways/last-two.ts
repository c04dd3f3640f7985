export function numDecodings(s: string): number {
  // The readings of the digits so far, without the latest one and with it.
  let [before, ways] = [0, 1];
  for (let at = 0; at < s.length; at++) {
    const pair = at > 0 ? Number(s.slice(at - 1, at + 1)) : 0;
    const alone = s[at] === "0" ? 0 : ways;
    const joined = pair >= 10 && pair <= 26 ? before : 0;
    [before, ways] = [ways, alone + joined];
  }
  return ways;
}
