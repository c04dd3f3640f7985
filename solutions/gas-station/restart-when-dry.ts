export function canCompleteCircuit(gas: number[], cost: number[]): number {
  let [start, tank, total] = [0, 0, 0];
  for (const [station, fuel] of gas.entries()) {
    const gain = fuel - (cost[station] as number);
    total += gain;
    tank += gain;
    if (tank < 0) [start, tank] = [station + 1, 0];
  }
  return total < 0 ? -1 : start;
}
