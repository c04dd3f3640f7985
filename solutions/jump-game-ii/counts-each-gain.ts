// Wrong: the farthest index can grow several times for the price of one jump.
export function jump(nums: number[]): number {
  let [jumps, farthest] = [0, 0];
  for (const [index, length] of nums.entries()) {
    if (farthest < nums.length - 1 && index + length > farthest) [jumps, farthest] = [jumps + 1, index + length];
  }
  return jumps;
}
