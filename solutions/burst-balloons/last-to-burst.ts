export function maxCoins(nums: number[]): number {
  const row = [1, ...nums, 1];
  // Entry [left][right] is the highest score for the balloons strictly between those two.
  const best = row.map(() => new Int32Array(row.length));
  for (let left = row.length - 3; left >= 0; left--) {
    const fromLeft = best[left] as Int32Array;
    for (let right = left + 2; right < row.length; right++) {
      const ends = (row[left] as number) * (row[right] as number);
      for (let last = left + 1; last < right; last++) {
        const sides = (fromLeft[last] as number) + ((best[last] as Int32Array)[right] as number);
        fromLeft[right] = Math.max(fromLeft[right] as number, sides + ends * (row[last] as number));
      }
    }
  }
  return (best[0] as Int32Array)[row.length - 1] as number;
}
