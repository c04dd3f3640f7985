// Wrong: it backs out of dead ends, but takes the first way that works, large coins first, for the best one.
export function coinChange(coins: number[], amount: number): number {
  const [largest, ...smaller] = coins.toSorted((a, b) => b - a);
  if (largest === undefined) return amount === 0 ? 0 : -1;
  for (let count = Math.floor(amount / largest); count >= 0; count--) {
    const others = coinChange(smaller, amount - count * largest);
    if (others >= 0) return count + others;
  }
  return -1;
}
