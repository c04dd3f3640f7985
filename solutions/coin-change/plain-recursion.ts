// Too slow: it works out the same amounts again and again.
export function coinChange(coins: number[], amount: number): number {
  if (amount <= 0) return amount === 0 ? 0 : -1;
  const ways = coins.map((coin) => coinChange(coins, amount - coin)).filter((count) => count >= 0);
  return ways.length === 0 ? -1 : 1 + Math.min(...ways);
}
