// Wrong: it ends a run at any negative value, though a small dip can be worth crossing.
export function maxSubArray(nums: number[]): number {
  let [best, sum] = [nums[0] as number, 0];
  for (const value of nums) {
    best = Math.max(best, sum + value);
    sum = value < 0 ? 0 : sum + value;
  }
  return best;
}
