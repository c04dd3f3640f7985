export function maxSubArray(nums: number[]): number {
  let best = Number.NEGATIVE_INFINITY;
  let endingHere = 0;
  for (const value of nums) {
    endingHere = Math.max(endingHere, 0) + value;
    best = Math.max(best, endingHere);
  }
  return best;
}
