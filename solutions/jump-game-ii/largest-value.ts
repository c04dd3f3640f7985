// Wrong: it lands on the largest value in range, though a smaller one farther on may get farther.
export function jump(nums: number[]): number {
  let jumps = 0;
  for (let at = 0; at < nums.length - 1; jumps++) {
    const choices = nums.slice(at + 1, at + 1 + (nums[at] as number));
    if (choices.length === 0 || at + choices.length === nums.length - 1) return jumps + 1;
    at += 1 + choices.lastIndexOf(Math.max(...choices));
  }
  return jumps;
}
