// Wrong: its table has 0 for a missing link, so links that take no time are lost.
export function networkDelayTime(times: [number, number, number][], n: number, k: number): number {
  const table = Array.from({ length: n + 1 }, () => new Array<number>(n + 1).fill(0));
  for (const [from, to, time] of times) (table[from] as number[])[to] = time;
  const arrivals = new Map([[k, 0]]);
  const queue = [k];
  for (const node of queue) {
    for (const [to, time] of (table[node] as number[]).entries()) {
      const arrival = (arrivals.get(node) as number) + time;
      if (time === 0 || arrival >= (arrivals.get(to) ?? Infinity)) continue;
      arrivals.set(to, arrival);
      queue.push(to);
    }
  }
  return arrivals.size === n ? Math.max(...arrivals.values()) : -1;
}
