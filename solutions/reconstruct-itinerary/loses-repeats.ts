// Wrong: a set keeps only one of several equal tickets.
export function findItinerary(tickets: [string, string][]): string[] {
  const onward = new Map<string, Set<string>>();
  for (const [from, to] of tickets.toSorted()) onward.set(from, (onward.get(from) ?? new Set<string>()).add(to));
  const backwards: string[] = [];
  const visit = (airport: string): void => {
    for (const next of onward.get(airport) ?? []) {
      onward.get(airport)?.delete(next);
      visit(next);
    }
    backwards.push(airport);
  };
  visit("JFK");
  return backwards.reverse();
}
