export function graphDistances(g: number[][], s: number): number[] {
  const distances = g.map((_, vertex) => (vertex === s ? 0 : Number.POSITIVE_INFINITY));
  for (let improved = true; improved; ) {
    improved = false;
    g.forEach((row, from) => {
      row.forEach((weight, to) => {
        const through = (distances[from] as number) + weight;
        if (weight < 0 || through >= (distances[to] as number)) return;
        distances[to] = through;
        improved = true;
      });
    });
  }
  return distances;
}
