export function isNStraightHand(hand: number[], groupSize: number): boolean {
  const left = new Map<number, number>();
  for (const card of hand) left.set(card, (left.get(card) ?? 0) + 1);
  for (const start of [...left.keys()].sort((a, b) => a - b)) {
    const straights = left.get(start) as number;
    if (straights === 0) continue;
    for (let card = start; card < start + groupSize; card++) {
      const copies = left.get(card) ?? 0;
      if (copies < straights) return false;
      left.set(card, copies - straights);
    }
  }
  return true;
}
