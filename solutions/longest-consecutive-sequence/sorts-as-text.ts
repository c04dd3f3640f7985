// Wrong: `sort()` compares as text, which parts 9 from 10 and turns the negative values round.
export function longestConsecutive(nums: number[]): number {
  const sorted = [...new Set(nums)].sort();
  let longest = 0;
  let length = 0;
  for (const [index, value] of sorted.entries()) {
    length = sorted[index - 1] === value - 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}
