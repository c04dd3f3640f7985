// Wrong: as in Two Sum, it stops at the first pair, but one value can belong to many triples.
export function threeSum(nums: number[]): number[][] {
  const sorted = nums.toSorted((a, b) => a - b);
  return [...new Set(sorted)].flatMap((least) => {
    const seen = new Set<number>();
    for (const most of sorted.slice(sorted.indexOf(least) + 1)) {
      if (seen.has(-least - most)) return [[least, -least - most, most]];
      seen.add(most);
    }
    return [];
  });
}
