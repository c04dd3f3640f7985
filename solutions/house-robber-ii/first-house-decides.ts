export function rob(nums: number[]): number {
  const known: number[] = [];
  const from = (house: number, tookFirst: boolean): number => {
    if (house >= nums.length - Number(tookFirst)) return 0;
    const key = 2 * house + Number(tookFirst);
    known[key] ??= Math.max(from(house + 1, tookFirst), (nums[house] as number) + from(house + 2, tookFirst));
    return known[key];
  };
  return Math.max((nums[0] as number) + from(2, true), from(1, false));
}
