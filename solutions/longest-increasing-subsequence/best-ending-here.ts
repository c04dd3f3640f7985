export function lengthOfLIS(nums: number[]): number {
  const lengths: number[] = [];
  for (const value of nums) {
    let before = 0;
    for (let index = 0; index < lengths.length; index++) {
      if ((nums[index] as number) < value) before = Math.max(before, lengths[index] as number);
    }
    lengths.push(before + 1);
  }
  return Math.max(...lengths);
}
