// Wrong: straights that overlap are interleaved in the sorted hand.
export function isNStraightHand(hand: number[], groupSize: number): boolean {
  hand.sort((a, b) => a - b);
  return hand.length % groupSize === 0 && hand.every((card, at) => at % groupSize === 0 || hand[at - 1] === card - 1);
}
