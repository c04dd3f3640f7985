// Wrong: the first card left in the hand need not be the start of a straight.
export function isNStraightHand(hand: number[], groupSize: number): boolean {
  const left = new Map<number, number>();
  for (const card of hand) left.set(card, (left.get(card) ?? 0) + 1);
  for (const start of hand) {
    if (left.get(start) === 0) continue;
    for (let card = start; card < start + groupSize; card++) {
      if (!left.get(card)) return false;
      left.set(card, (left.get(card) as number) - 1);
    }
  }
  return true;
}
