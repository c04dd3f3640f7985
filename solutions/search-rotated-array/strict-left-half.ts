// Wrong: a left half of one value is sorted too, but `first < value` says that it is not.
export function search(nums: number[], target: number): number {
  for (let low = 0, high = nums.length - 1; low <= high; ) {
    const middle = (low + high) >> 1;
    const [first, value, last] = [nums[low], nums[middle], nums[high]] as [number, number, number];
    if (value === target) return middle;
    if (first < value ? target < first || target > value : value < target && target <= last) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}
