type Flight = [from: number, to: number, price: number];

export function findCheapestPrice(n: number, flights: Flight[], src: number, dst: number, k: number): number {
  let prices = new Array<number>(n).fill(Infinity);
  prices[src] = 0;
  for (let round = 0; round <= k; round++) {
    // A copy, so that a round adds only one flight to a trip.
    const next = [...prices];
    for (const [from, to, price] of flights) next[to] = Math.min(next[to] as number, (prices[from] as number) + price);
    prices = next;
  }
  return prices[dst] === Infinity ? -1 : (prices[dst] as number);
}
