// Wrong: a lowest price of 0 is taken for no price at all.
export function maxProfit(prices: number[]): number {
  let lowest = 0;
  let best = 0;
  for (const price of prices) {
    if (!lowest || price < lowest) lowest = price;
    best = Math.max(best, price - lowest);
  }
  return best;
}
