type Flight = [from: number, to: number, price: number];

export function findCheapestPrice(n: number, flights: Flight[], src: number, dst: number, k: number): number {
  const leaving = Array.from({ length: n }, (_, city) => flights.filter(([from]) => from === city));
  let best = Infinity;
  const travel = (city: number, left: number, paid: number): void => {
    if (paid >= best) return;
    if (city === dst) best = paid;
    else if (left > 0) for (const [, to, price] of leaving[city] ?? []) travel(to, left - 1, paid + price);
  };
  travel(src, k + 1, 0);
  return best === Infinity ? -1 : best;
}
