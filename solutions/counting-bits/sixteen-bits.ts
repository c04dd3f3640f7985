// Wrong: numbers from 65,536 have a seventeenth bit.
export function countBits(n: number): number[] {
  return Array.from({ length: n + 1 }, (_, i) => {
    let ones = 0;
    for (let bit = 0; bit < 16; bit++) ones += (i >> bit) & 1;
    return ones;
  });
}
