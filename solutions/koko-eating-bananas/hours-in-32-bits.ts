// Wrong: the hours wrap round, as they do in an int of Java or C++. Testing speed 1 first is what exposes that.
export function minEatingSpeed(piles: number[], h: number): number {
  const hoursAt = (speed: number): number => piles.reduce((hours, pile) => (hours + Math.ceil(pile / speed)) | 0, 0);
  if (hoursAt(1) <= h) return 1;
  let [low, high] = [1, Math.max(...piles)];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (hoursAt(middle) <= h) high = middle;
    else low = middle + 1;
  }
  return low;
}
