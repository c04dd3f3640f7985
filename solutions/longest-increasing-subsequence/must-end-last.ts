// Wrong: it returns the table's last entry instead of its largest, so the subsequence has to end at the last value.
export function lengthOfLIS(nums: number[]): number {
  const lengths: number[] = [];
  for (const value of nums) {
    lengths.push(1 + Math.max(0, ...lengths.filter((_, index) => (nums[index] as number) < value)));
  }
  return lengths.at(-1) as number;
}
