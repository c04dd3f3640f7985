// Wrong: a node keeps the time of the first route that is seen, though a route with more links may be quicker.
export function networkDelayTime(times: [number, number, number][], n: number, k: number): number {
  const arrivals = new Map([[k, 0]]);
  for (const [node, now] of arrivals) {
    for (const [from, to, time] of times) if (from === node && !arrivals.has(to)) arrivals.set(to, now + time);
  }
  return arrivals.size === n ? Math.max(...arrivals.values()) : -1;
}
