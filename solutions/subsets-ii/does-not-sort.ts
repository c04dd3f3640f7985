// Wrong: without sorting, one subset can be built in two orders, which the set takes for two subsets.
export function subsetsWithDup(nums: number[]): number[][] {
  const all = Array.from({ length: 2 ** nums.length }, (_, mask) => nums.filter((_, index) => (mask >> index) & 1));
  return [...new Map(all.map((subset) => [subset.join(), subset])).values()];
}
