// Wrong: it marks whole numbers only, so [1, 3] and [4, 5] look like one interval.
export function merge(intervals: [number, number][]): number[][] {
  const painted = new Uint8Array(10_002);
  for (const [start, end] of intervals) painted.fill(1, start, end + 1);
  const merged: number[][] = [];
  for (let start = painted.indexOf(1); start >= 0; ) {
    const gap = painted.indexOf(0, start);
    merged.push([start, gap - 1]);
    start = painted.indexOf(1, gap);
  }
  return merged;
}
