export function subsetsWithDup(nums: number[]): number[][] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  let found: number[][] = [[]];
  for (const [value, count] of counts) {
    const runs = Array.from({ length: count + 1 }, (_, copies) => new Array<number>(copies).fill(value));
    found = found.flatMap((subset) => runs.map((run) => [...subset, ...run]));
  }
  return found;
}
