// Wrong: the cheaper of the next two steps may lead to a dearer route.
export function minCostClimbingStairs(cost: number[]): number {
  const toll = (step: number): number => cost[step] ?? 0;
  let paid = 0;
  for (let step = -1; step < cost.length; ) {
    step += toll(step + 1) < toll(step + 2) ? 1 : 2;
    paid += toll(step);
  }
  return paid;
}
