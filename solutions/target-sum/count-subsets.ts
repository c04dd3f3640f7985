export function findTargetSumWays(nums: number[], target: number): number {
  const total = nums.reduce((sum, value) => sum + value);
  if (Math.abs(target) > total || (total + target) % 2 === 1) return 0;
  // What the values with a plus sign have to add up to.
  const plus = (total + target) / 2;
  const ways = new Array<number>(plus + 1).fill(0);
  ways[0] = 1;
  for (const value of nums) {
    for (let sum = plus; sum >= value; sum--) ways[sum] = (ways[sum] as number) + (ways[sum - value] as number);
  }
  return ways[plus] as number;
}
