// Wrong: with a single house, both rows are empty.
export function rob(nums: number[]): number {
  const robRow = (row: number[]): number => {
    let [before, best] = [0, 0];
    for (const coins of row) [before, best] = [best, Math.max(best, before + coins)];
    return best;
  };
  return Math.max(robRow(nums.slice(1)), robRow(nums.slice(0, -1)));
}
