export function findMin(nums: number[]): number {
  return Math.min(...nums);
}
