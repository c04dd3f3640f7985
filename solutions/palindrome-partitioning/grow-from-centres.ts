export function partition(s: string): string[][] {
  const startingAt = Array.from(s, (): string[] => []);
  for (let centre = 0; centre < 2 * s.length - 1; centre++) {
    let [first, last] = [centre >> 1, (centre + 1) >> 1];
    for (; first >= 0 && s[first] === s[last]; first--, last++) startingAt[first]?.push(s.slice(first, last + 1));
  }
  const ways = Array.from({ length: s.length + 1 }, (): string[][] => [[]]);
  for (let start = s.length - 1; start >= 0; start--) {
    ways[start] = (startingAt[start] ?? []).flatMap((piece) =>
      (ways[start + piece.length] ?? []).map((rest) => [piece, ...rest]),
    );
  }
  return ways[0] ?? [];
}
