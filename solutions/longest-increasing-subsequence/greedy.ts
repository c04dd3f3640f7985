// Wrong: from each start it keeps every value that it can, though a large one may shut out several others.
export function lengthOfLIS(nums: number[]): number {
  const lengths = nums.map((first, start) => {
    const kept = [first];
    for (const value of nums.slice(start)) {
      if (value > (kept.at(-1) as number)) kept.push(value);
    }
    return kept.length;
  });
  return Math.max(...lengths);
}
