export function isMatch(s: string, p: string): boolean {
  // Entry [i][j] says whether s from i on is described by p from j on.
  const matches = Array.from({ length: s.length + 1 }, () => new Array<boolean>(p.length + 1).fill(false));
  for (let i = s.length; i >= 0; i--) {
    const row = matches[i] as boolean[];
    row[p.length] = i === s.length;
    for (let j = p.length - 1; j >= 0; j--) {
      const fits = i < s.length && (p[j] === s[i] || p[j] === ".");
      if (p[j + 1] === "*") row[j] = row[j + 2] === true || (fits && matches[i + 1]?.[j] === true);
      else row[j] = fits && matches[i + 1]?.[j + 1] === true;
    }
  }
  return matches[0]?.[0] === true;
}
