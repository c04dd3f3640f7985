export function combinationSum2(candidates: number[], target: number): number[][] {
  const counts = new Map<number, number>();
  for (const value of candidates) counts.set(value, (counts.get(value) ?? 0) + 1);
  const waysUpTo = (value: number, left: number): number[][] => {
    if (left === 0) return [[]];
    if (value === 0) return [];
    const ways: number[][] = [];
    for (let copies = 0; copies <= (counts.get(value) ?? 0) && copies * value <= left; copies++) {
      const run = new Array<number>(copies).fill(value);
      for (const way of waysUpTo(value - 1, left - copies * value)) ways.push([...way, ...run]);
    }
    return ways;
  };
  return waysUpTo(target, target);
}
