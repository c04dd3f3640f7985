export function canJump(nums: number[]): boolean {
  let goal = nums.length - 1;
  for (let index = goal - 1; index >= 0; index--) if (index + (nums[index] as number) >= goal) goal = index;
  return goal === 0;
}
