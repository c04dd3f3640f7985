function robRow(nums: number[], start: number, end: number): number {
  let [before, best] = [0, 0];
  for (let house = start; house < end; house++) {
    [before, best] = [best, Math.max(best, before + (nums[house] as number))];
  }
  return best;
}

export function rob(nums: number[]): number {
  if (nums.length === 1) return nums[0] as number;
  return Math.max(robRow(nums, 0, nums.length - 1), robRow(nums, 1, nums.length));
}
