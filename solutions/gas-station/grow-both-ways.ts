export function canCompleteCircuit(gas: number[], cost: number[]): number {
  const gainAt = (station: number): number => (gas[station] as number) - (cost[station] as number);
  let [start, next] = [gas.length - 1, 0];
  let tank = gainAt(start);
  while (next < start) tank += gainAt(tank < 0 ? --start : next++);
  return tank < 0 ? -1 : start;
}
