// Wrong: a route can have n - 1 links, and if they are listed last to first, each needs a round of its own.
export function networkDelayTime(times: [number, number, number][], n: number, k: number): number {
  const arrivals = new Array<number>(n + 1).fill(Infinity);
  arrivals[k] = 0;
  for (let round = 0; round < Math.max(3, n - 2); round++) {
    for (const [from, to, time] of times) {
      arrivals[to] = Math.min(arrivals[to] as number, (arrivals[from] as number) + time);
    }
  }
  const last = Math.max(...arrivals.slice(1));
  return last === Infinity ? -1 : last;
}
