export function topKFrequent(nums: number[], k: number): number[] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  const buckets = Array.from({ length: nums.length + 1 }, (): number[] => []);
  for (const [value, count] of counts) buckets[count]?.push(value);
  return buckets.reverse().flat().slice(0, k);
}
