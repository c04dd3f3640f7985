export function combinationSum(candidates: number[], target: number): number[][] {
  const ways = Array.from({ length: target + 1 }, (_, total): number[][] => (total === 0 ? [[]] : []));
  for (const value of candidates) {
    for (let total = value; total <= target; total++) {
      for (const way of ways[total - value] ?? []) ways[total]?.push([...way, value]);
    }
  }
  return ways[target] ?? [];
}
