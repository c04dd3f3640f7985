// Wrong: |x| + |y| does not put points in the order of their straight distances.
export function kClosest(points: [number, number][], k: number): number[][] {
  const distance = ([x, y]: [number, number]): number => Math.abs(x) + Math.abs(y);
  return points.sort((a, b) => distance(a) - distance(b)).slice(0, k);
}
