// Wrong: it stops doubling one block too soon when n is a power of two.
export function countBits(n: number): number[] {
  let ones = [0];
  while (ones.length < n) ones = ones.concat(ones.map((count) => count + 1));
  return ones.slice(0, n + 1);
}
