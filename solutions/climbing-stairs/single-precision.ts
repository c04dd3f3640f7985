// Wrong: the closed formula needs more digits than a float of Java or C++ has.
export function climbStairs(n: number): number {
  const root = Math.fround(Math.sqrt(5));
  return Math.round(Math.fround(((1 + root) / 2) ** (n + 1) / root));
}
