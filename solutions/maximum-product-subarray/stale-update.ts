// Wrong: the lowest product is worked out from a highest that already holds the new value.
export function maxProduct(nums: number[]): number {
  let [best, highest, lowest] = [Number.NEGATIVE_INFINITY, 1, 1];
  for (const value of nums) {
    highest = Math.max(value, highest * value, lowest * value);
    lowest = Math.min(value, highest * value, lowest * value);
    best = Math.max(best, highest);
  }
  return best;
}
