// Wrong: the station with the largest gain may come just before a still larger loss.
export function canCompleteCircuit(gas: number[], cost: number[]): number {
  const gains = gas.map((fuel, station) => fuel - (cost[station] as number));
  if (gains.reduce((total, gain) => total + gain) < 0) return -1;
  return gains.indexOf(gains.reduce((most, gain) => Math.max(most, gain)));
}
