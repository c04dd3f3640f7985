export function search(nums: number[], target: number): number {
  let [low, high] = [0, nums.length - 1];
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    const value = nums[middle] as number;
    if (value === target) return middle;
    if (value < target) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}
