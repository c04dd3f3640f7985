// Wrong: it counts as free from yesterday's sale before it buys, so there is no day of rest.
export function maxProfit(prices: number[]): number {
  let [holding, sold, free] = [Number.NEGATIVE_INFINITY, 0, 0];
  for (const price of prices) {
    free = Math.max(free, sold);
    sold = holding + price;
    holding = Math.max(holding, free - price);
  }
  return Math.max(sold, free);
}
