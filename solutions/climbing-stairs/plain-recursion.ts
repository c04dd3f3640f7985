// Too slow: it works out the lower steps again and again.
export function climbStairs(n: number): number {
  return n <= 1 ? 1 : climbStairs(n - 1) + climbStairs(n - 2);
}
