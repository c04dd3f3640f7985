// Wrong: the earliest airport may be one from which the other tickets cannot be reached.
export function findItinerary(tickets: [string, string][]): string[] {
  const left = tickets.toSorted();
  const journey = ["JFK"];
  for (;;) {
    const at = left.findIndex(([from]) => from === journey.at(-1));
    if (at < 0) return journey;
    journey.push(...left.splice(at, 1).map(([, to]) => to));
  }
}
