export function minInterval(intervals: [number, number][], queries: number[]): number[] {
  const points = Int32Array.from(queries).sort();
  const firstFrom = (value: number): number => {
    let [low, high] = [0, points.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((points[middle] as number) < value) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  // A point that is answered leads to a later one, and one that is open leads to itself.
  const next = Int32Array.from({ length: points.length + 1 }, (_, at) => at);
  const firstOpen = (start: number): number => {
    let at = start;
    for (; next[at] !== at; at = next[at] as number) next[at] = next[next[at] as number] as number;
    return at;
  };
  const sizes = new Int32Array(points.length).fill(-1);
  for (const [left, right] of intervals.toSorted((a, b) => a[1] - a[0] - (b[1] - b[0]))) {
    const end = firstFrom(right + 1);
    for (let at = firstOpen(firstFrom(left)); at < end; at = firstOpen(at)) {
      sizes[at] = right - left + 1;
      next[at] = at + 1;
    }
  }
  return queries.map((query) => sizes[firstFrom(query)] as number);
}
