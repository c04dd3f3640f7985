export function maxSlidingWindow(nums: number[], k: number): number[] {
  const fromBlockStart = [...nums];
  const toBlockEnd = [...nums];
  for (let index = 1; index < nums.length; index++) {
    if (index % k !== 0) fromBlockStart[index] = Math.max(fromBlockStart[index - 1] as number, nums[index] as number);
  }
  for (let index = nums.length - 1; index > 0; index--) {
    if (index % k !== 0) toBlockEnd[index - 1] = Math.max(toBlockEnd[index] as number, nums[index - 1] as number);
  }
  return fromBlockStart.slice(k - 1).map((largest, start) => Math.max(largest, toBlockEnd[start] as number));
}
