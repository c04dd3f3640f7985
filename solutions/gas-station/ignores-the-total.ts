// Wrong: getting to the end of the array is not yet a full lap.
export function canCompleteCircuit(gas: number[], cost: number[]): number {
  let [start, tank] = [0, 0];
  for (const [station, fuel] of gas.entries()) {
    tank += fuel - (cost[station] as number);
    if (tank < 0) [start, tank] = [station + 1, 0];
  }
  return start < gas.length ? start : -1;
}
