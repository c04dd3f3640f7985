export function twoSum(nums: number[], target: number): number[] {
  for (let first = 0; first < nums.length; first++) {
    const wanted = target - (nums[first] as number);
    for (let second = first + 1; second < nums.length; second++) {
      if (nums[second] === wanted) return [first, second];
    }
  }
  return [];
}
