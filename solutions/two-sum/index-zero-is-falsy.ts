// Wrong: a partner at position 0 looks like no partner.
export function twoSum(nums: number[], target: number): number[] {
  const positions: Record<number, number> = {};
  for (const [index, value] of nums.entries()) {
    const partner = positions[target - value];
    if (partner) return [partner, index];
    positions[value] = index;
  }
  return [];
}
