// Wrong: when the text runs out, any number of starred items may be left, and not just one.
export function isMatch(s: string, p: string): boolean {
  const from = (i: number, j: number): boolean => {
    if (i === s.length) return j === p.length || (j + 2 === p.length && p[j + 1] === "*");
    const fits = p[j] === "." || p[j] === s[i];
    return p[j + 1] === "*" ? from(i, j + 2) || (fits && from(i + 1, j)) : fits && from(i + 1, j + 1);
  };
  return from(0, 0);
}
