// Wrong: values with the same count overwrite each other.
export function topKFrequent(nums: number[], k: number): number[] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  const byCount: number[] = [];
  for (const [value, count] of counts) byCount[count] = value;
  return Object.values(byCount).slice(-k);
}
