// Wrong: it counts jumps from indices that cannot be reached.
export function canJump(nums: number[]): boolean {
  return nums.length === 1 || nums.slice(0, -1).some((jump, index) => index + jump >= nums.length - 1);
}
