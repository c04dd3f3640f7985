// Wrong: a lower speed may take exactly as many hours.
export function minEatingSpeed(piles: number[], h: number): number {
  let [low, high] = [1, Math.max(...piles)];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const hours = piles.reduce((sum, pile) => sum + Math.ceil(pile / middle), 0);
    if (hours === h) return middle;
    if (hours < h) high = middle;
    else low = middle + 1;
  }
  return low;
}
