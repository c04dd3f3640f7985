function choose(from: number, count: number): number {
  let ways = 1;
  for (let i = 0; i < count; i++) ways = (ways * (from - i)) / (i + 1);
  return ways;
}

export function climbStairs(n: number): number {
  let ways = 0;
  for (let long = 0; 2 * long <= n; long++) ways += choose(n - long, long);
  return ways;
}
