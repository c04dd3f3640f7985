// Wrong: of the intervals that hold a query, the one that starts last need not be the smallest.
export function minInterval(intervals: [number, number][], queries: number[]): number[] {
  intervals.sort((a, b) => b[0] - a[0] || a[1] - b[1]);
  return queries.map((query) => {
    const found = intervals.find(([left, right]) => left <= query && query <= right);
    return found ? found[1] - found[0] + 1 : -1;
  });
}
