export function longestPalindrome(s: string): string {
  // With a mark in every gap all palindromes have odd length, and a radius here is a length in s.
  const marked = `#${[...s].join("#")}#`;
  const radii: number[] = [];
  let [furthest, reach, best] = [0, 0, 0];
  for (let at = 0; at < marked.length; at++) {
    let radius = at < reach ? Math.min(reach - at, radii[2 * furthest - at] as number) : 0;
    while (radius < at && marked[at - radius - 1] === marked[at + radius + 1]) radius++;
    radii.push(radius);
    if (at + radius > reach) [furthest, reach] = [at, at + radius];
    if (radius >= (radii[best] as number)) best = at;
  }
  const length = radii[best] as number;
  return s.slice((best - length) / 2, (best + length) / 2);
}
