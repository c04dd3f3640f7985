// Wrong: the loop ends when one candidate is left, and nothing tests it.
export function search(nums: number[], target: number): number {
  for (let low = 0, high = nums.length - 1; low < high; ) {
    const middle = Math.floor((low + high) / 2);
    const value = nums[middle] as number;
    if (value === target) return middle;
    if (value < target) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}
