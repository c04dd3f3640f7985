// Wrong: adding the carries can make new ones.
export function getSum(a: number, b: number): number {
  return a ^ b ^ ((a & b) << 1);
}
