// Wrong: it can pay to skip two houses in a row.
export function rob(nums: number[]): number {
  const haul = (parity: number): number => nums.reduce((sum, coins, at) => (at % 2 === parity ? sum + coins : sum), 0);
  return Math.max(haul(0), haul(1));
}
