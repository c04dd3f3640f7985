// Wrong: it reads the binary digits as one decimal number, which is too long to be held exactly.
export function numberOf1Bits(n: number): number {
  let ones = 0;
  for (let digits = Number(n.toString(2)); digits > 0; digits = Math.floor(digits / 10)) ones += digits % 10;
  return ones;
}
