// Wrong: it shifts after the last bit too.
export function reverseBits(n: number): number {
  let reversed = 0;
  for (let bit = 0; bit < 32; bit++) reversed = (reversed | ((n >>> bit) & 1)) << 1;
  return reversed >>> 0;
}
