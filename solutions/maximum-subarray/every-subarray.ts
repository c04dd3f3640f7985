// Too slow: it adds up each of the n² / 2 subarrays afresh.
export function maxSubArray(nums: number[]): number {
  let best = Number.NEGATIVE_INFINITY;
  for (let start = 0; start < nums.length; start++) {
    for (let end = start + 1; end <= nums.length; end++) {
      const sum = nums.slice(start, end).reduce((total, value) => total + value);
      best = Math.max(best, sum);
    }
  }
  return best;
}
