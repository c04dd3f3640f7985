// Wrong: it moves towards the taller neighbour, and may drop a wall that was still needed.
export function maxArea(height: number[]): number {
  const at = (index: number): number => height[index] as number;
  let [left, right, most] = [0, height.length - 1, 0];
  while (left < right) {
    most = Math.max(most, (right - left) * Math.min(at(left), at(right)));
    if (at(left + 1) > at(right - 1)) left++;
    else right--;
  }
  return most;
}
