// Wrong: after a 1, the second digit may be above 6.
export function numDecodings(s: string): number {
  let [before, ways] = [0, 1];
  for (let at = 0; at < s.length; at++) {
    const isPair = (s[at - 1] === "1" || s[at - 1] === "2") && Number(s[at]) <= 6;
    [before, ways] = [ways, (s[at] === "0" ? 0 : ways) + (isPair ? before : 0)];
  }
  return ways;
}
