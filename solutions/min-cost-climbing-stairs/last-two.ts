export function minCostClimbingStairs(cost: number[]): number {
  // The least totals with which one can stand on the two steps below the next.
  let [twoBelow, oneBelow] = [0, 0];
  for (const toll of cost) [twoBelow, oneBelow] = [oneBelow, toll + Math.min(twoBelow, oneBelow)];
  return Math.min(twoBelow, oneBelow);
}
