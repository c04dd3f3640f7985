export function lengthOfLIS(nums: number[]): number {
  // Entry i is the smallest value that ends a rising subsequence of i + 1 values.
  const ends: number[] = [];
  for (const value of nums) {
    let low = 0;
    let high = ends.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as number) < value) low = middle + 1;
      else high = middle;
    }
    ends[low] = value;
  }
  return ends.length;
}
