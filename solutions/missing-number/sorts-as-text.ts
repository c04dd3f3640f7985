// Wrong: the default sort puts 10 before 2.
export function missingNumber(nums: number[]): number {
  const gap = nums.sort().findIndex((value, at) => value !== at);
  return gap < 0 ? nums.length : gap;
}
