export function findItinerary(tickets: [string, string][]): string[] {
  const sorted = tickets.toSorted().map(([from, to]) => ({ from, to, isUsed: false }));
  const journey = ["JFK"];
  const finishes = (airport: string): boolean => {
    for (const ticket of sorted) {
      if (ticket.isUsed || ticket.from !== airport) continue;
      ticket.isUsed = true;
      journey.push(ticket.to);
      if (finishes(ticket.to)) return true;
      journey.pop();
      ticket.isUsed = false;
    }
    return journey.length > tickets.length;
  };
  finishes("JFK");
  return journey;
}
