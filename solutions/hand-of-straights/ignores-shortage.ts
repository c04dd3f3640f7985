// Wrong: it asks whether a number was dealt, and not whether enough copies are left.
export function isNStraightHand(hand: number[], groupSize: number): boolean {
  if (hand.length % groupSize !== 0) return false;
  const left = new Map<number, number>();
  for (const card of hand) left.set(card, (left.get(card) ?? 0) + 1);
  for (const start of [...left.keys()].sort((a, b) => a - b)) {
    const straights = left.get(start) as number;
    for (let card = start; straights > 0 && card < start + groupSize; card++) {
      if (!left.has(card)) return false;
      left.set(card, (left.get(card) as number) - straights);
    }
  }
  return true;
}
