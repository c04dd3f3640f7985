// Wrong: a missing 0 leaves no gap between neighbours.
export function missingNumber(nums: number[]): number {
  nums.sort((a, b) => a - b);
  const beforeGap = nums.find((value, at) => nums[at + 1] !== value + 1) as number;
  return beforeGap + 1;
}
