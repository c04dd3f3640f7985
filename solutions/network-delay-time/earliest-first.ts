export function networkDelayTime(times: [number, number, number][], n: number, k: number): number {
  const links = Array.from({ length: n + 1 }, (): [to: number, time: number][] => []);
  for (const [from, to, time] of times) links[from]?.push([to, time]);
  const unsettled = new Map<number, number>();
  for (let node = 1; node <= n; node++) unsettled.set(node, node === k ? 0 : Infinity);
  let now = 0;
  while (unsettled.size > 0) {
    const [node, arrival] = [...unsettled].reduce((best, entry) => (entry[1] < best[1] ? entry : best));
    if (arrival === Infinity) return -1;
    unsettled.delete(node);
    now = arrival;
    for (const [to, time] of links[node] ?? []) {
      const known = unsettled.get(to);
      if (known !== undefined) unsettled.set(to, Math.min(known, now + time));
    }
  }
  return now;
}
