// Wrong: by the time the last balloon of a range bursts, its neighbours are the range's ends.
export function maxCoins(nums: number[]): number {
  const row = [1, ...nums, 1];
  const known: number[] = [];
  const between = (left: number, right: number): number => {
    const key = left * row.length + right;
    if (known[key] !== undefined) return known[key];
    let best = 0;
    for (let last = left + 1; last < right; last++) {
      const score = (row[last - 1] as number) * (row[last] as number) * (row[last + 1] as number);
      best = Math.max(best, between(left, last) + between(last, right) + score);
    }
    known[key] = best;
    return best;
  };
  return between(0, row.length - 1);
}
