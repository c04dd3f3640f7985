type Flight = [from: number, to: number, price: number];

export function findCheapestPrice(n: number, flights: Flight[], src: number, dst: number, k: number): number {
  const leaving = Array.from({ length: n }, (_, city) => flights.filter(([from]) => from === city));
  const known = new Array<number | undefined>((k + 2) * n);
  const cheapest = (city: number, left: number): number => {
    if (city === dst) return 0;
    if (left === 0) return Infinity;
    const key = left * n + city;
    known[key] ??= Math.min(...(leaving[city] ?? []).map(([, to, price]) => price + cheapest(to, left - 1)));
    return known[key];
  };
  const price = cheapest(src, k + 1);
  return price === Infinity ? -1 : price;
}
