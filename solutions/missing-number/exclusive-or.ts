export function missingNumber(nums: number[]): number {
  return nums.reduce((unpaired, value, index) => unpaired ^ value ^ index, nums.length);
}
