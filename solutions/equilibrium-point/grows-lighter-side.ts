// Wrong: closing in from both ends by adding to the lighter side works only when every value is positive.
export function equilibriumPoint(arr: number[]): number {
  let [low, high, left, right] = [0, arr.length - 1, 0, 0];
  while (low < high) {
    if (left < right) left += arr[low++] as number;
    else right += arr[high--] as number;
  }
  return left === right ? low + 1 : -1;
}
