// Wrong: for a single negative value, no run has a product of 0.
export function maxProduct(nums: number[]): number {
  let [best, highest, lowest] = [0, 1, 1];
  for (const value of nums) {
    const candidates = [value, highest * value, lowest * value];
    [highest, lowest] = [Math.max(...candidates), Math.min(...candidates)];
    best = Math.max(best, highest);
  }
  return best;
}
