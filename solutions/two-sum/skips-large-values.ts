// Wrong: it passes over values above the target, which a negative partner could bring back down.
export function twoSum(nums: number[], target: number): number[] {
  for (const [index, value] of nums.entries()) {
    if (target > 0 && value > target) continue;
    const partner = nums.indexOf(target - value, index + 1);
    if (partner >= 0) return [index, partner];
  }
  return [];
}
