// Wrong: the two neighbours of the richest house may together hold more.
export function rob(nums: number[]): number {
  const taken = new Set<number>();
  let haul = 0;
  for (const [house, coins] of [...nums.entries()].sort((a, b) => b[1] - a[1])) {
    if (taken.has(house - 1) || taken.has(house + 1)) continue;
    taken.add(house);
    haul += coins;
  }
  return haul;
}
