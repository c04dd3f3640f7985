export function rob(nums: number[]): number {
  const known: number[] = [];
  const from = (house: number): number => {
    if (house >= nums.length) return 0;
    known[house] ??= Math.max(from(house + 1), (nums[house] as number) + from(house + 2));
    return known[house];
  };
  return from(0);
}
