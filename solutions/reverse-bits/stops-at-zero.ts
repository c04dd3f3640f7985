// Wrong: it leaves out the leading zeros.
export function reverseBits(n: number): number {
  let reversed = 0;
  for (let rest = n; rest > 0; rest >>>= 1) reversed = (reversed << 1) | (rest & 1);
  return reversed;
}
