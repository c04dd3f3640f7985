// Wrong: the largest values may belong in the same pile.
export function canPartition(nums: number[]): boolean {
  return nums.toSorted((a, b) => b - a).reduce((gap, value) => Math.abs(gap - value), 0) === 0;
}
