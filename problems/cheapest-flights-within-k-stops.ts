import type { Family, Random } from "kata-judge";
import { graphEdges } from "kata-judge/generators";
import { hasRepeat, relabelled } from "./_edges.ts";

type Trip = { n: number; flights: number[][]; src: number; dst: number; k: number };

/** Dijkstra's algorithm on an array that is sorted at every step is an accepted method, and has to pass. */
const MOST_QUEUED = 10_000;

/** That search goes on from a city once for each number of flights that lowers its price. */
function queuesFew({ n, flights, src, k }: Trip): boolean {
  const leaving = Array.from({ length: n }, (): number[][] => []);
  for (const flight of flights) leaving[flight[0] as number]?.push(flight);
  const prices = new Array<number>(n).fill(Infinity).with(src, 0);
  let lowered = new Map([[src, 0]]);
  let queued = 0;
  for (let round = 0; round <= k && queued <= MOST_QUEUED; round++) {
    const next = new Map<number, number>();
    for (const [city, paid] of lowered) {
      for (const [, to = 0, price = 0] of leaving[city] ?? []) {
        queued++;
        if (paid + price >= (prices[to] as number)) continue;
        prices[to] = paid + price;
        next.set(to, paid + price);
      }
    }
    lowered = next;
  }
  return queued <= MOST_QUEUED;
}

export function valid(trip: Trip): true | string {
  if (hasRepeat(trip.flights)) return "there may be only one flight from a city to another";
  return queuesFew(trip) || "Dijkstra's algorithm may have to queue at most 10,000 trips";
}

const citiesFor = (size: number): number => Math.min(size + 2, 100);

/** Renumbers a trip from the first city to the last. Of two flights with the same ends, the later stays. */
function numbered(random: Random, n: number, all: number[][], k: number): Trip {
  const labels = random.distinct(n, 0, n - 1);
  const different = [...new Map(all.map((flight) => [`${flight[0]},${flight[1]}`, flight])).values()];
  const flights = relabelled(random, labels, different.slice(0, (n * (n - 1)) / 2));
  return { n, flights, src: labels[0] as number, dst: labels.at(-1) as number, k };
}

function anyFlights(random: Random, n: number, count: number): number[][] {
  const dearest = random.pick([3, 20, 10_000]);
  return graphEdges(random, n, count, { kind: "directed" }).map((flight) => [...flight, random.int(1, dearest)]);
}

/** A flight over several cities costs more than stopping in them, so each stop that is allowed lowers the price. */
function hops(random: Random, n: number, longest: number, share: number): number[][] {
  const from = (city: number): number[][] =>
    random
      .list(Math.min(longest, n - 1 - city), (over) => [city, city + over + 1, (over + 1) ** 2 + random.int(0, 2)])
      .filter((_, over) => over === 0 || random.bool(share));
  return random.list(n, from).flat();
}

// Random triples are seldom flights at all.
export const families: Record<string, Family<Trip>> = {
  mixed(random, size) {
    const n = citiesFor(size);
    return numbered(
      random,
      n,
      anyFlights(random, n, random.int(2 * size, 4 * size)),
      random.int(0, Math.min(n - 1, 5)),
    );
  },
  "stops-save-money"(random, size) {
    const n = citiesFor(size);
    // Among many cities, longer flights would make too many trips to be valid.
    const longest = Math.min(size + 1, Math.ceil((2 * MOST_QUEUED) / n ** 2));
    return numbered(random, n, hops(random, n, longest, size > 100 ? 1 : 0.7), random.int(0, n - 2));
  },
  // The cheapest way to a city on the route often leaves too few stops for the rest.
  "few-short-cuts"(random, size) {
    const n = citiesFor(size + 1);
    return numbered(random, n, hops(random, n, 3, 0.3), random.int(n >> 1, Math.max(n >> 1, Math.floor(0.7 * n) - 1)));
  },
  // The highest prices, with just enough stops or one too few.
  chain(random, size) {
    const n = citiesFor(size);
    const flights = random.list(n - 1, (city) => [city, city + 1, random.int(9990, 10_000)]);
    return numbered(random, n, flights, n - (size > 1000 ? 2 : random.int(1, 3)));
  },
  // Countless cheap trips, of which none arrives, or only by one dear flight.
  "out-of-reach"(random, size) {
    const n = citiesFor(size);
    const last = random.bool() && size < 100 ? [[random.int(0, n - 2), n - 1, 10_000]] : [];
    const others = anyFlights(random, n - 1, Math.min(4 * size, 2000));
    return numbered(random, n, [...last, ...others], random.int(n >> 1, n - 1));
  },
};
