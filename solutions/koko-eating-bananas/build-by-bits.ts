export function minEatingSpeed(piles: number[], h: number): number {
  const isTooSlow = (speed: number): boolean => piles.reduce((hours, pile) => hours + Math.ceil(pile / speed), 0) > h;
  let tooSlow = 0;
  for (let bit = 2 ** 30; bit >= 1; bit /= 2) if (isTooSlow(tooSlow + bit)) tooSlow += bit;
  return tooSlow + 1;
}
