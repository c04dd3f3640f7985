export function maxProfit(prices: number[]): number {
  // Entry i is the best profit from day i on, when free to buy that day.
  const from = new Array<number>(prices.length + 2).fill(0);
  for (let buy = prices.length - 1; buy >= 0; buy--) {
    let best = from[buy + 1] as number;
    for (let sell = buy + 1; sell < prices.length; sell++) {
      best = Math.max(best, (prices[sell] as number) - (prices[buy] as number) + (from[sell + 2] as number));
    }
    from[buy] = best;
  }
  return from[0] as number;
}
