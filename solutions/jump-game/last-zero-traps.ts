// Wrong: it wants to get past every index, even the last.
export function canJump(nums: number[]): boolean {
  let reach = 0;
  for (const [index, jump] of nums.entries()) {
    reach = Math.max(reach, index + jump);
    if (reach === index) return nums.length === 1;
  }
  return true;
}
