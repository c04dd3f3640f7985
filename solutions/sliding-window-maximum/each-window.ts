export function maxSlidingWindow(nums: number[], k: number): number[] {
  const maximums: number[] = [];
  for (let start = 0; start + k <= nums.length; start++) maximums.push(Math.max(...nums.slice(start, start + k)));
  return maximums;
}
