// Wrong: it drops a negative product that a later negative value would turn into the best.
export function maxProduct(nums: number[]): number {
  let [best, highest] = [Number.NEGATIVE_INFINITY, 1];
  for (const value of nums) {
    highest = Math.max(value, highest * value);
    best = Math.max(best, highest);
  }
  return best;
}
