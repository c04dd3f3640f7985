// Wrong: it keeps only the cheapest way to each city, which may have used up too many stops.
export function findCheapestPrice(_n: number, flights: number[][], src: number, dst: number, k: number): number {
  const settled = new Set<number>();
  const trips = [{ city: src, paid: 0, left: k + 1 }];
  for (let trip = trips.pop(); trip; trip = trips.pop()) {
    const { city, paid, left } = trip;
    if (city === dst) return paid;
    if (left === 0 || settled.has(city)) continue;
    settled.add(city);
    for (const [from, to = 0, price = 0] of flights) {
      if (from === city) trips.push({ city: to, paid: paid + price, left: left - 1 });
    }
    trips.sort((a, b) => b.paid - a.paid);
  }
  return -1;
}
