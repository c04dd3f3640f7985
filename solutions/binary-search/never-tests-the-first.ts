// Wrong: both ends are left out of the range, so `low` should start at -1.
export function search(nums: number[], target: number): number {
  let [low, high] = [0, nums.length - 1];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if ((nums[middle] as number) < target) low = middle;
    else high = middle;
  }
  return nums[high] === target ? high : -1;
}
