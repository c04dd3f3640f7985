type Interval = [start: number, end: number];

export function insert(intervals: Interval[], newInterval: Interval): Interval[] {
  const merged: Interval[] = [];
  for (const [start, end] of [...intervals, newInterval].sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
