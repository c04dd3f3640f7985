// Wrong: when n is the lowest int, the shift makes the exponent negative and the loop stops.
export function myPow(x: number, n: number): number {
  let base = n < 0 ? 1 / x : x;
  let result = 1;
  for (let exponent = Math.abs(n); exponent > 0; exponent >>= 1) {
    if (exponent & 1) result *= base;
    base *= base;
  }
  return result;
}
