export function minCostClimbingStairs(cost: number[]): number {
  const known: number[] = [];
  const from = (step: number): number => {
    if (step >= cost.length) return 0;
    known[step] ??= (cost[step] as number) + Math.min(from(step + 1), from(step + 2));
    return known[step];
  };
  return Math.min(from(0), from(1));
}
