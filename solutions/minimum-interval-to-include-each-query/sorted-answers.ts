// Wrong: it sorts the queries, and never puts the answers back in the order in which they were asked.
export function minInterval(intervals: [number, number][], queries: number[]): number[] {
  intervals.sort((a, b) => a[1] - a[0] - (b[1] - b[0]));
  return queries
    .sort((a, b) => a - b)
    .map((query) => {
      const found = intervals.find(([left, right]) => left <= query && query <= right);
      return found ? found[1] - found[0] + 1 : -1;
    });
}
