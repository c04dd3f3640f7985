// Wrong: it always takes the largest coin that fits.
export function coinChange(coins: number[], amount: number): number {
  let rest = amount;
  let count = 0;
  for (const coin of coins.sort((a, b) => b - a)) {
    count += Math.floor(rest / coin);
    rest %= coin;
  }
  return rest === 0 ? count : -1;
}
