// Wrong: when a level ends exactly at the last index, it counts a jump from there too.
export function jump(nums: number[]): number {
  if (nums.length === 1) return 0;
  let [jumps, levelEnd, farthest] = [0, 0, 0];
  for (const [index, length] of nums.entries()) {
    farthest = Math.max(farthest, index + length);
    if (index === levelEnd) [jumps, levelEnd] = [jumps + 1, farthest];
  }
  return jumps;
}
