export function maxProduct(nums: number[]): number {
  let best = Number.NEGATIVE_INFINITY;
  for (const values of [nums, nums.toReversed()]) {
    let product = 1;
    for (const value of values) {
      product = (product || 1) * value;
      best = Math.max(best, product);
    }
  }
  return best;
}
