// Wrong: an interval that lies inside the last one cuts it short.
export function merge(intervals: [number, number][]): number[][] {
  intervals.sort(([a], [b]) => a - b);
  const merged = intervals.slice(0, 1);
  for (const next of intervals.slice(1)) {
    const last = merged.at(-1) as [number, number];
    if (next[0] > last[1]) merged.push(next);
    else last[1] = next[1];
  }
  return merged;
}
