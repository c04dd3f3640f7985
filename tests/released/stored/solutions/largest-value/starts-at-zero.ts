export function largestValue(values: number[]): number {
  let largest = 0;
  for (const value of values) largest = Math.max(largest, value);
  return largest;
}
