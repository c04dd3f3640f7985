// Too slow: it looks at every interval for every query.
export function minInterval(intervals: [number, number][], queries: number[]): number[] {
  return queries.map((query) => {
    let smallest = -1;
    for (const [left, right] of intervals) {
      const size = right - left + 1;
      if (left <= query && query <= right && (smallest < 0 || size < smallest)) smallest = size;
    }
    return smallest;
  });
}
