// Wrong: once an end is given back, the rest of the plan for the row may no longer be the best.
export function rob(nums: number[]): number {
  let [before, best] = [
    { haul: 0, hasFirst: false },
    { haul: nums[0] as number, hasFirst: true },
  ];
  for (let house = 1; house < nums.length; house++) {
    let haul = before.haul + (nums[house] as number);
    if (house === nums.length - 1 && before.hasFirst) haul -= Math.min(nums[0] as number, nums[house] as number);
    [before, best] = [best, haul > best.haul ? { haul, hasFirst: before.hasFirst } : best];
  }
  return best.haul;
}
