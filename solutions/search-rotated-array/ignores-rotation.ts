// Wrong: a plain binary search, which needs the whole list to be sorted.
export function search(nums: number[], target: number, low = 0, high = nums.length - 1): number {
  if (low > high) return -1;
  const middle = (low + high) >> 1;
  const value = nums[middle] as number;
  if (value === target) return middle;
  return value < target ? search(nums, target, middle + 1, high) : search(nums, target, low, middle - 1);
}
