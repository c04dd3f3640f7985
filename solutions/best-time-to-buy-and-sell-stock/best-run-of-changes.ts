export function maxProfit(prices: number[]): number {
  let endingToday = 0;
  let best = 0;
  for (let day = 1; day < prices.length; day++) {
    endingToday = Math.max(0, endingToday + (prices[day] as number) - (prices[day - 1] as number));
    best = Math.max(best, endingToday);
  }
  return best;
}
