// Wrong: sort() with no comparator compares text, which puts 10 before 9.
export function merge(intervals: [number, number][]): number[][] {
  const merged: number[][] = [];
  let [from, to] = intervals.sort()[0] as [number, number];
  for (const [start, end] of intervals) {
    if (start > to) {
      merged.push([from, to]);
      from = start;
    }
    to = Math.max(to, end);
  }
  return [...merged, [from, to]];
}
