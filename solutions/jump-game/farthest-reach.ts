export function canJump(nums: number[]): boolean {
  let reach = 0;
  for (const [index, jump] of nums.entries()) {
    if (index > reach) return false;
    reach = Math.max(reach, index + jump);
  }
  return true;
}
