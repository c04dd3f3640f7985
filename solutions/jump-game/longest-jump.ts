// Wrong: the longest jump may land on a 0 that a shorter one would get round.
export function canJump(nums: number[]): boolean {
  let at = 0;
  while (at < nums.length - 1 && nums[at] !== 0) at += nums[at] as number;
  return at >= nums.length - 1;
}
