// Wrong: a value may follow an equal one.
export function lengthOfLIS(nums: number[]): number {
  const ends: number[] = [];
  for (const value of nums) ends[ends.findLastIndex((end) => end <= value) + 1] = value;
  return ends.length;
}
