export function maxProfit(prices: number[]): number {
  // The best balance at the end of a day: with a share, having sold that day, and free to buy the next.
  let [holding, sold, free] = [Number.NEGATIVE_INFINITY, 0, 0];
  for (const price of prices) {
    [holding, sold, free] = [Math.max(holding, free - price), holding + price, Math.max(free, sold)];
  }
  return Math.max(sold, free);
}
