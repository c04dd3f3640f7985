export function search(nums: number[], target: number): number {
  let [low, high] = [0, nums.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((nums[middle] as number) < target) low = middle + 1;
    else high = middle;
  }
  return nums[low] === target ? low : -1;
}
