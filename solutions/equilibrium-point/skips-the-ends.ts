// Wrong: it assumes that, in a list of several values, neither side can be empty.
export function equilibriumPoint(arr: number[]): number {
  if (arr.length === 1) return 1;
  const total = arr.reduce((sum, value) => sum + value, 0);
  let left = 0;
  for (let index = 1; index < arr.length - 1; index++) {
    left += arr[index - 1] as number;
    if (2 * left + (arr[index] as number) === total) return index + 1;
  }
  return -1;
}
