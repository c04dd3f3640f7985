export function isNStraightHand(hand: number[], groupSize: number): boolean {
  // A queue of the unfinished straights, which stays in order of the card that each needs next.
  const open: { next: number; last: number }[] = [];
  let head = 0;
  for (const card of hand.toSorted((a, b) => a - b)) {
    const oldest = open[head];
    const continues = oldest?.next === card;
    if (continues) head++;
    const last = continues ? oldest.last : card + groupSize - 1;
    if (card < last) open.push({ next: card + 1, last });
  }
  return head === open.length;
}
