// Wrong: rounding errors can leave the product just below the true integer.
export function uniquePaths(m: number, n: number): number {
  let routes = 1;
  for (let i = 1; i < m; i++) routes *= (n - 1 + i) / i;
  return Math.trunc(routes);
}
