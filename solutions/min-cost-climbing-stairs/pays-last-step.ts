// Wrong: the last step can be skipped.
export function minCostClimbingStairs(cost: number[]): number {
  let [twoBelow, oneBelow] = [0, 0];
  for (const toll of cost) [twoBelow, oneBelow] = [oneBelow, toll + Math.min(twoBelow, oneBelow)];
  return oneBelow;
}
