type Interval = [start: number, end: number];

export function insert(intervals: Interval[], newInterval: Interval): Interval[] {
  const before: Interval[] = [];
  const after: Interval[] = [];
  let [start, end] = newInterval;
  for (const interval of intervals) {
    if (interval[1] < start) before.push(interval);
    else if (interval[0] > end) after.push(interval);
    else [start, end] = [Math.min(start, interval[0]), Math.max(end, interval[1])];
  }
  return [...before, [start, end], ...after];
}
