// Too slow: it tries every rising subsequence.
export function lengthOfLIS(nums: number[]): number {
  const longestFrom = (index: number, previous: number): number => {
    const value = nums[index];
    if (value === undefined) return 0;
    const skipping = longestFrom(index + 1, previous);
    return value > previous ? Math.max(skipping, 1 + longestFrom(index + 1, value)) : skipping;
  };
  return longestFrom(0, Number.NEGATIVE_INFINITY);
}
