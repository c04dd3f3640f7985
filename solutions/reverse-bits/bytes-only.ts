// Wrong: it reverses the order of the bytes, but not the bits inside each.
export function reverseBits(n: number): number {
  let reversed = 0;
  for (let shift = 0; shift < 32; shift += 8) reversed = (reversed << 8) | ((n >>> shift) & 0xff);
  return reversed >>> 0;
}
