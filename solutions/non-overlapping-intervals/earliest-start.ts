// Wrong: the interval that starts first may be long enough to block several others.
export function eraseOverlapIntervals(intervals: [number, number][]): number {
  let removed = 0;
  let lastEnd = Number.NEGATIVE_INFINITY;
  for (const [start, end] of intervals.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    if (start >= lastEnd) lastEnd = end;
    else removed++;
  }
  return removed;
}
