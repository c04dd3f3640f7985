export function kClosest(points: [number, number][], k: number): number[][] {
  const squared = ([x, y]: [number, number]): number => x * x + y * y;
  return points.toSorted((a, b) => squared(a) - squared(b)).slice(0, k);
}
