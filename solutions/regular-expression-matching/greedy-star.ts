// Wrong: a star may have to leave some letters for the items after it.
export function isMatch(s: string, p: string): boolean {
  let at = 0;
  for (let j = 0; j < p.length; j++) {
    const fits = (): boolean => at < s.length && (p[j] === "." || p[j] === s[at]);
    if (p[j + 1] === "*") {
      while (fits()) at++;
      j++;
    } else if (fits()) at++;
    else return false;
  }
  return at === s.length;
}
