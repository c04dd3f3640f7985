// Wrong: 999 stands for "not reached", but a real distance can be as large as 2,970.
export function graphDistances(g: number[][], s: number): number[] {
  let distances: number[] = g.map((_, vertex) => (vertex === s ? 0 : 999));
  for (let round = 1; round < g.length; round++) {
    const known = distances;
    distances = known.map((best, to) =>
      Math.min(best, ...g.map((row, from) => (row[to] === -1 ? best : (known[from] as number) + (row[to] as number)))),
    );
  }
  return distances;
}
