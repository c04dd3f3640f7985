// Wrong: without sorting, the two copies need not be neighbours.
export function containsDuplicate(nums: number[]): boolean {
  return nums.some((value, index) => value === nums[index - 1]);
}
