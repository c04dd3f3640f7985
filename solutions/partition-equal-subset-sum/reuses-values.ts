// Wrong: going upward builds on sums that already hold the value.
export function canPartition(nums: number[]): boolean {
  const half = nums.reduce((sum, value) => sum + value) / 2;
  if (!Number.isInteger(half)) return false;
  const canMake = Array.from({ length: half + 1 }, (_, sum) => sum === 0);
  for (const value of nums) {
    for (let sum = value; sum <= half; sum++) if (canMake[sum - value]) canMake[sum] = true;
  }
  return canMake[half] as boolean;
}
