export function findTargetSumWays(nums: number[], target: number): number {
  const ways = (at: number, sum: number): number => {
    if (at === nums.length) return sum === target ? 1 : 0;
    const value = nums[at] as number;
    return ways(at + 1, sum + value) + ways(at + 1, sum - value);
  };
  return ways(0, 0);
}
