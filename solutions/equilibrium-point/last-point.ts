// Wrong: it keeps going after a match, and so returns the last point instead of the first.
export function equilibriumPoint(arr: number[]): number {
  const total = arr.reduce((sum, value) => sum + value, 0);
  let point = -1;
  let left = 0;
  for (const [index, value] of arr.entries()) {
    if (2 * left + value === total) point = index + 1;
    left += value;
  }
  return point;
}
