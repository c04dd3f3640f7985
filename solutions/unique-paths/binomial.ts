export function uniquePaths(m: number, n: number): number {
  let routes = 1;
  // Each partial result is itself a binomial coefficient, so every division is exact.
  for (let i = 1; i < Math.min(m, n); i++) routes = (routes * (Math.max(m, n) - 1 + i)) / i;
  return routes;
}
