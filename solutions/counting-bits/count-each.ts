export function countBits(n: number): number[] {
  return Array.from({ length: n + 1 }, (_, i) => {
    let ones = 0;
    for (let rest = i; rest !== 0; rest &= rest - 1) ones++;
    return ones;
  });
}
