// Wrong: it keeps dropping the smaller end, which can cut into the best run.
export function maxSubArray(nums: number[]): number {
  let sum = nums.reduce((total, value) => total + value);
  let best = sum;
  for (let low = 0, high = nums.length - 1; low < high; ) {
    sum -= nums[(nums[low] as number) < (nums[high] as number) ? low++ : high--] as number;
    best = Math.max(best, sum);
  }
  return best;
}
