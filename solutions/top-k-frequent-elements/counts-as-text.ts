// Wrong: `sort()` compares as text, so a count of 9 beats one of 10.
export function topKFrequent(nums: number[], k: number): number[] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  const ranked = [...counts].map(([value, count]): [number, number] => [count, value]).sort();
  return ranked.slice(-k).map(([, value]) => value);
}
