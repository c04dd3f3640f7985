// Wrong: when the total and the target differ in parity, no choice of signs works.
export function findTargetSumWays(nums: number[], target: number): number {
  const total = nums.reduce((sum, value) => sum + value);
  if (Math.abs(target) > total) return 0;
  const plus = (total + target) >> 1;
  const ways = [1];
  for (const value of nums) {
    for (let sum = plus; sum >= value; sum--) ways[sum] = (ways[sum] ?? 0) + (ways[sum - value] ?? 0);
  }
  return ways[plus] ?? 0;
}
