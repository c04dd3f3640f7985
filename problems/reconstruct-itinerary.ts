import type { Family, Random } from "kata-judge";

type Ticket = [from: string, to: string];
type Tickets = { tickets: Ticket[] };

const HOME = "JFK";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Plain backtracking is a well-known solution, and has to pass. */
const MOST_FLIGHTS = 10_000;

export function valid({ tickets }: Tickets): true | string {
  const onward = new Map<string, { to: string; isUsed: boolean }[]>(tickets.map(([from]) => [from, []]));
  for (const [from, to] of tickets) onward.get(from)?.push({ to, isUsed: false });
  for (const options of onward.values()) options.sort((a, b) => Number(a.to > b.to) - Number(a.to < b.to));
  let flights = 0;
  const finishes = (airport: string, left: number): boolean => {
    for (const ticket of onward.get(airport) ?? []) {
      if (ticket.isUsed) continue;
      if (++flights > MOST_FLIGHTS) return false;
      ticket.isUsed = true;
      if (finishes(ticket.to, left - 1)) return true;
      ticket.isUsed = false;
    }
    return left === 0;
  };
  return (
    finishes(HOME, tickets.length) ||
    "some journey from JFK must use every ticket, and backtracking must find it within 10,000 flights"
  );
}

function airports(random: Random, count: number, letters = LETTERS): string[] {
  const names = new Set([HOME]);
  while (names.size < count) names.add(random.string(3, letters));
  return [...names];
}

/** The tickets of a journey, cut short if backtracking would take too long over them. */
function journey(random: Random, size: number, next: (stops: string[]) => string): Tickets {
  const stops = [HOME];
  while (stops.length <= size) {
    const stop = next(stops);
    if (stop !== stops.at(-1)) stops.push(stop);
  }
  let tickets = stops.slice(1).map((to, at) => [stops[at], to] as Ticket);
  while (valid({ tickets }) !== true) tickets = tickets.slice(0, Math.floor(0.9 * tickets.length));
  return { tickets: random.shuffle(tickets) };
}

function wander(random: Random, size: number, names: string[]): Tickets {
  return journey(random, size, () => random.pick(names));
}

// Random tickets never make a journey.
export const families: Record<string, Family<Tickets>> = {
  "few-airports": (random, size) => wander(random, size, airports(random, random.int(2, 5))),
  "many-airports": (random, size) => wander(random, size, airports(random, 2 + (size >> random.int(0, 2)))),
  // Names that differ only in a later letter.
  "alike-names": (random, size) =>
    wander(random, size + (size < 300 ? 1 : 0), airports(random, random.int(4, 8), "FJK")),
  // Round trips within round trips.
  detours(random, size) {
    const names = airports(random, 2 * size + 1);
    return journey(random, size, (stops) => random.pick(random.bool(0.4) ? stops.slice(-5) : names));
  },
  // The ticket that looks best leads to the end, and has to be kept for last.
  "tempting-end"(random, size) {
    const names = airports(random, random.int(3, 6), LETTERS.slice(1));
    const ending = Math.max(1, size - random.int(0, 2));
    return journey(random, size, ({ length }) =>
      length >= ending ? `AA${LETTERS[length - ending]}` : random.pick(names),
    );
  },
};
