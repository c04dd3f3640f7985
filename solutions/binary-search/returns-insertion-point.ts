// Wrong: it finds where the target would be, and does not check that it is there.
export function search(nums: number[], target: number): number {
  let [low, high] = [0, nums.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((nums[middle] as number) < target) low = middle + 1;
    else high = middle;
  }
  return low < nums.length ? low : -1;
}
