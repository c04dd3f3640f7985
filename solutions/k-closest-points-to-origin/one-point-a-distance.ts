// Wrong: points that are equally far overwrite each other in the map.
export function kClosest(points: [number, number][], k: number): number[][] {
  const byDistance = new Map(points.map(([x, y]) => [x * x + y * y, [x, y]]));
  const distances = points.map(([x, y]) => x * x + y * y).sort((a, b) => a - b);
  return distances.slice(0, k).map((distance) => byDistance.get(distance) as number[]);
}
