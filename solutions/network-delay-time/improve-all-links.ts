export function networkDelayTime(times: [number, number, number][], n: number, k: number): number {
  const arrivals = new Array<number>(n + 1).fill(Infinity);
  arrivals[k] = 0;
  for (let round = 1; round < n; round++) {
    for (const [from, to, time] of times) {
      arrivals[to] = Math.min(arrivals[to] as number, (arrivals[from] as number) + time);
    }
  }
  const last = Math.max(...arrivals.slice(1));
  return last === Infinity ? -1 : last;
}
