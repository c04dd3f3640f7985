export function canPartition(nums: number[]): boolean {
  const total = nums.reduce((sum, value) => sum + value);
  // Bit i is set if the sum i can be made.
  let sums = 1n;
  for (const value of nums) sums |= sums << BigInt(value);
  return total % 2 === 0 && ((sums >> BigInt(total / 2)) & 1n) === 1n;
}
