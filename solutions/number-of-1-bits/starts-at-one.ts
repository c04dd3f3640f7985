// Wrong: it counts the leading 1 in advance, and 0 has none.
export function numberOf1Bits(n: number): number {
  let ones = 1;
  for (let rest = n; rest > 1; rest = Math.floor(rest / 2)) ones += rest % 2;
  return ones;
}
