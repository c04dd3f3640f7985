// Wrong: it starts again when the tank is exactly empty, which is allowed.
export function canCompleteCircuit(gas: number[], cost: number[]): number {
  let [start, tank, total] = [0, 0, 0];
  for (const [station, fuel] of gas.entries()) {
    total += fuel - (cost[station] as number);
    tank += fuel - (cost[station] as number);
    if (tank <= 0) [start, tank] = [station + 1, 0];
  }
  return total < 0 ? -1 : start;
}
