export function twoSum(nums: number[], target: number): number[] {
  const positions = new Map<number, number>();
  for (const [index, value] of nums.entries()) {
    const partner = positions.get(target - value);
    if (partner !== undefined) return [partner, index];
    positions.set(value, index);
  }
  return [];
}
