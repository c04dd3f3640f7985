// Wrong: with no copy of the prices, one round can add several flights to a trip.
export function findCheapestPrice(n: number, flights: number[][], src: number, dst: number, k: number): number {
  const prices = new Array<number>(n).fill(Infinity);
  prices[src] = 0;
  for (let round = 0; round <= k; round++) {
    for (const [from = 0, to = 0, price = 0] of flights) {
      prices[to] = Math.min(prices[to] as number, (prices[from] as number) + price);
    }
  }
  return prices[dst] === Infinity ? -1 : (prices[dst] as number);
}
