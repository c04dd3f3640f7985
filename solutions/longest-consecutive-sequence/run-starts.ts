export function longestConsecutive(nums: number[]): number {
  const values = new Set(nums);
  let longest = 0;
  for (const start of values) {
    if (values.has(start - 1)) continue;
    let length = 1;
    while (values.has(start + length)) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}
