// Wrong: it adds the new interval only on meeting one that lies after it.
export function insert(intervals: [number, number][], [start, end]: [number, number]): number[][] {
  const result: number[][] = [];
  for (const [at, [from, to]] of intervals.entries()) {
    if (from > end) return [...result, [start, end], ...intervals.slice(at)];
    if (to < start) result.push([from, to]);
    else [start, end] = [Math.min(start, from), Math.max(end, to)];
  }
  return result;
}
