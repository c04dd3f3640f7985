// Wrong: it looks for the place where the values drop, and a list that was not rotated has none.
export function search(nums: number[], target: number): number {
  const first = nums[0] as number;
  if (target === first) return 0;
  const drop = nums.findIndex((value) => value < first);
  return target > first ? nums.slice(0, drop).indexOf(target) : nums.indexOf(target, drop);
}
