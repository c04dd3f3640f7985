// Wrong: the remainder of an odd negative exponent is -1, so its spare factor is lost.
export function myPow(x: number, n: number): number {
  if (n === 0) return 1;
  if (n === -1) return 1 / x;
  const half = myPow(x, Math.trunc(n / 2));
  return n % 2 === 1 ? half * half * x : half * half;
}
