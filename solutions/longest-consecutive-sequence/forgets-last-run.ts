// Wrong: a run is counted when a gap ends it, and no gap ends the last one.
export function longestConsecutive(nums: number[]): number {
  const sorted = Int32Array.from(new Set(nums)).sort();
  let longest = Math.min(1, sorted.length);
  let length = 0;
  for (const [index, value] of sorted.entries()) {
    if (sorted[index - 1] !== value - 1) {
      longest = Math.max(longest, length);
      length = 0;
    }
    length++;
  }
  return longest;
}
