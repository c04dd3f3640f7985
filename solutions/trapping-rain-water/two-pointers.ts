export function trap(height: number[]): number {
  let water = 0;
  let level = 0;
  let left = 0;
  let right = height.length - 1;
  while (left < right) {
    const lower = height[(height[left] as number) < (height[right] as number) ? left++ : right--] as number;
    level = Math.max(level, lower);
    water += level - lower;
  }
  return water;
}
