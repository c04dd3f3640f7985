export function maxProduct(nums: number[]): number {
  let best = Number.NEGATIVE_INFINITY;
  // The extreme products of the runs that end at the latest value.
  let [highest, lowest] = [1, 1];
  for (const value of nums) {
    const candidates = [value, highest * value, lowest * value];
    highest = Math.max(...candidates);
    lowest = Math.min(...candidates);
    best = Math.max(best, highest);
  }
  return best;
}
