export function maxArea(height: number[]): number {
  let most = 0;
  let left = 0;
  let right = height.length - 1;
  while (left < right) {
    const leftWall = height[left] as number;
    const rightWall = height[right] as number;
    most = Math.max(most, (right - left) * Math.min(leftWall, rightWall));
    if (leftWall < rightWall) left++;
    else right--;
  }
  return most;
}
