// Wrong: it can pay to sell before a peak, or to hold through a dip.
export function maxProfit(prices: number[]): number {
  const riseAfter = (day: number): number => (prices[day + 1] ?? 0) - (prices[day] as number);
  let profit = 0;
  for (let day = 0; day < prices.length; day++) {
    if (riseAfter(day) <= 0) continue;
    while (riseAfter(day) > 0) profit += riseAfter(day++);
    day++;
  }
  return profit;
}
