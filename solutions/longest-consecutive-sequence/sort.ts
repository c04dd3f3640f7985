export function longestConsecutive(nums: number[]): number {
  const sorted = Int32Array.from(new Set(nums)).sort();
  let longest = 0;
  let length = 0;
  for (const [index, value] of sorted.entries()) {
    length = sorted[index - 1] === value - 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}
