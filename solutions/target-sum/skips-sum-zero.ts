// Wrong: it keeps one way to make 0, though each zero doubles that count.
export function findTargetSumWays(nums: number[], target: number): number {
  const total = nums.reduce((sum, value) => sum + value);
  if (Math.abs(target) > total || (total + target) % 2 === 1) return 0;
  const plus = (total + target) / 2;
  const ways = [1];
  for (const value of nums) {
    for (let sum = plus; sum > 0; sum--) ways[sum] = (ways[sum] ?? 0) + (ways[sum - value] ?? 0);
  }
  return ways[plus] ?? 0;
}
