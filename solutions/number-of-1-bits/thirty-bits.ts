// Wrong: the highest bit is bit 30, and the loop stops before it.
export function numberOf1Bits(n: number): number {
  let ones = 0;
  for (let bit = 0; bit < 30; bit++) ones += (n >> bit) & 1;
  return ones;
}
