// Wrong: a repeated value starts the count again.
export function longestConsecutive(nums: number[]): number {
  const sorted = nums.toSorted((a, b) => a - b);
  let longest = 0;
  let length = 0;
  for (const [index, value] of sorted.entries()) {
    length = sorted[index - 1] === value - 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}
