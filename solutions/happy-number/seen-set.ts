export function isHappy(n: number): boolean {
  const seen = new Set<number>();
  for (let at = n; !seen.has(at); at = [...String(at)].reduce((sum, digit) => sum + Number(digit) ** 2, 0))
    seen.add(at);
  return seen.has(1);
}
