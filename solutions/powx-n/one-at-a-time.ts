// Too slow: it takes a step for each of up to two billion factors.
export function myPow(x: number, n: number): number {
  let result = 1;
  for (let left = Math.abs(n); left > 0; left--) result = n < 0 ? result / x : result * x;
  return result;
}
