// Wrong: only one trade is allowed.
export function maxProfit(prices: number[]): number {
  return prices.reduce((gain, price, day) => gain + Math.max(0, price - (prices[day - 1] ?? price)), 0);
}
