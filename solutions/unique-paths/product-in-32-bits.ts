// Wrong: the product wraps round before it is divided, as it does in an int of Java or C++.
export function uniquePaths(m: number, n: number): number {
  let routes = 1;
  for (let i = 1; i < m; i++) routes = Math.trunc(Math.imul(routes, n - 1 + i) / i);
  return routes;
}
