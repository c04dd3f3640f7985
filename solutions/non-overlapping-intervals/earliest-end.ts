export function eraseOverlapIntervals(intervals: [number, number][]): number {
  let removed = 0;
  let lastEnd = Number.NEGATIVE_INFINITY;
  for (const [start, end] of intervals.toSorted((a, b) => a[1] - b[1])) {
    if (start >= lastEnd) lastEnd = end;
    else removed++;
  }
  return removed;
}
