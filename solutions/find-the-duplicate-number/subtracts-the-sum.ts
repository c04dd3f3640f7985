// Wrong: it assumes that every value from 1 to n is there, and the repeated one just twice.
export function findDuplicate(nums: number[]): number {
  const n = nums.length - 1;
  return nums.reduce((sum, value) => sum + value) - (n * (n + 1)) / 2;
}
