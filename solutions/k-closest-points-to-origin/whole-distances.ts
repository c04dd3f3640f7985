// Wrong: cutting the root to a whole number makes different distances equal.
export function kClosest(points: [number, number][], k: number): number[][] {
  const distance = ([x, y]: [number, number]): number => Math.trunc(Math.sqrt(x * x + y * y));
  return points.sort((a, b) => distance(a) - distance(b)).slice(0, k);
}
