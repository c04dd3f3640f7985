// Wrong: it forgets that the rest of an hour is lost when a pile runs out.
export function minEatingSpeed(piles: number[], h: number): number {
  return Math.ceil(piles.reduce((sum, pile) => sum + pile) / h);
}
