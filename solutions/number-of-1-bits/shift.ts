export function numberOf1Bits(n: number): number {
  let ones = 0;
  for (let rest = n; rest > 0; rest >>>= 1) ones += rest & 1;
  return ones;
}
