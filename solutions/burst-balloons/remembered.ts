export function maxCoins(nums: number[]): number {
  // A zero spoils every burst that it takes part in, so the zeros go first.
  const row = [1, ...nums.filter((value) => value > 0), 1];
  const known = new Int32Array(row.length ** 2);
  const between = (left: number, right: number): number => {
    const key = left * row.length + right;
    if (known[key] === 0) {
      for (let last = left + 1; last < right; last++) {
        const score = (row[left] as number) * (row[last] as number) * (row[right] as number);
        known[key] = Math.max(known[key] as number, between(left, last) + between(last, right) + score);
      }
    }
    return known[key] as number;
  };
  return between(0, row.length - 1);
}
