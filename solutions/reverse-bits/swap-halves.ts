export function reverseBits(n: number): number {
  let bits = (n >>> 16) | (n << 16);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  return ((bits >>> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
}
