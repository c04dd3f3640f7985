export function equilibriumPoint(arr: number[]): number {
  let left = 0;
  let right = arr.reduce((total, value) => total + value, 0);
  for (const [index, value] of arr.entries()) {
    right -= value;
    if (left === right) return index + 1;
    left += value;
  }
  return -1;
}
