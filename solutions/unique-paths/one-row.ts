export function uniquePaths(m: number, n: number): number {
  const routes = new Array<number>(n).fill(1);
  for (let row = 1; row < m; row++) {
    // An entry holds the count of the square above until it is added to.
    for (let column = 1; column < n; column++)
      routes[column] = (routes[column] as number) + (routes[column - 1] as number);
  }
  return routes[n - 1] as number;
}
