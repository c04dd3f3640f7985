export function subsets(nums: number[]): number[][] {
  return Array.from({ length: 2 ** nums.length }, (_, mask) => nums.filter((_, index) => (mask >> index) & 1));
}
