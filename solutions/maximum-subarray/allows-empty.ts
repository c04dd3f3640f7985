// Wrong: when every value is negative, it returns the 0 of an empty subarray.
export function maxSubArray(nums: number[]): number {
  let [best, sum] = [0, 0];
  for (const value of nums) {
    sum = Math.max(0, sum + value);
    if (sum > best) best = sum;
  }
  return best;
}
