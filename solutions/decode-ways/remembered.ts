export function numDecodings(s: string): number {
  const known: number[] = [];
  const from = (at: number): number => {
    if (at === s.length) return 1;
    if (s[at] === "0") return 0;
    const startsPair = at + 1 < s.length && Number(s.slice(at, at + 2)) <= 26;
    known[at] ??= from(at + 1) + (startsPair ? from(at + 2) : 0);
    return known[at];
  };
  return from(0);
}
