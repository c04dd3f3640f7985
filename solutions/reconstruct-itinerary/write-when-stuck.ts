export function findItinerary(tickets: [string, string][]): string[] {
  const onward = new Map(tickets.map(([from]): [string, string[]] => [from, []]));
  for (const [from, to] of tickets) onward.get(from)?.push(to);
  // Latest first, so that pop gives the earliest.
  for (const airports of onward.values()) airports.sort().reverse();
  const backwards: string[] = [];
  const visit = (airport: string): void => {
    const left = onward.get(airport) ?? [];
    while (left.length > 0) visit(left.pop() as string);
    backwards.push(airport);
  };
  visit("JFK");
  return backwards.reverse();
}
