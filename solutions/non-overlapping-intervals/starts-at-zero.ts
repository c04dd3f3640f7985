// Wrong: it removes every interval that starts below 0.
export function eraseOverlapIntervals(intervals: [number, number][]): number {
  let [removed, lastEnd] = [0, 0];
  for (const [start, end] of intervals.sort((a, b) => a[1] - b[1])) {
    if (start >= lastEnd) lastEnd = end;
    else removed++;
  }
  return removed;
}
