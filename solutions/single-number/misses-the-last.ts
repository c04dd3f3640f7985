// Wrong: when the single value is the largest, no pair of neighbours differs.
export function singleNumber(nums: number[]): number {
  nums.sort((a, b) => a - b);
  for (let at = 0; at + 1 < nums.length; at += 2) if (nums[at] !== nums[at + 1]) return nums[at] as number;
  return nums[0] as number;
}
