export function jump(nums: number[]): number {
  let [jumps, levelEnd, farthest] = [0, 0, 0];
  for (const [index, length] of nums.entries()) {
    if (index > levelEnd) {
      jumps++;
      levelEnd = farthest;
    }
    farthest = Math.max(farthest, index + length);
  }
  return jumps;
}
