// Wrong: it indexes its counts by magnitude, so a value and its opposite are counted together.
export function singleNumber(nums: number[]): number {
  const copies = new Uint8Array(30001);
  for (const value of nums) copies[Math.abs(value)] = (copies[Math.abs(value)] as number) + 1;
  return nums.find((value) => copies[Math.abs(value)] === 1) ?? 0;
}
