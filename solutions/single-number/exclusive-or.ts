export function singleNumber(nums: number[]): number {
  return nums.reduce((unpaired, value) => unpaired ^ value, 0);
}
