// Wrong: the map is filled first, so half the target finds itself.
export function twoSum(nums: number[], target: number): number[] {
  const positions = new Map(nums.map((value, index) => [value, index]));
  const first = nums.findIndex((value) => positions.has(target - value));
  return [first, positions.get(target - (nums[first] as number)) as number];
}
