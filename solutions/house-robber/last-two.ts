export function rob(nums: number[]): number {
  // The best hauls from the houses so far, without the latest one and with it allowed.
  let [before, best] = [0, 0];
  for (const coins of nums) [before, best] = [best, Math.max(best, before + coins)];
  return best;
}
