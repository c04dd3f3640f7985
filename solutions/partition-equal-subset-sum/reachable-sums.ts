export function canPartition(nums: number[]): boolean {
  const total = nums.reduce((sum, value) => sum + value);
  if (total % 2 === 1) return false;
  const half = total / 2;
  const canMake = new Array<boolean>(half + 1).fill(false);
  canMake[0] = true;
  for (const value of nums) {
    // Downward, so that a sum made with this value is not built on again.
    for (let sum = half; sum >= value; sum--) if (canMake[sum - value]) canMake[sum] = true;
  }
  return canMake[half] as boolean;
}
