// Wrong: the lowest price may come after the best trade.
export function maxProfit(prices: number[]): number {
  const lowest = prices.reduce((a, b) => Math.min(a, b));
  return prices.slice(prices.indexOf(lowest)).reduce((a, b) => Math.max(a, b)) - lowest;
}
