export function merge(intervals: [number, number][]): number[][] {
  const farthest = intervals.reduce((most, [, end]) => Math.max(most, end), 0);
  const starts = new Int32Array(farthest + 1);
  const ends = new Int32Array(farthest + 1);
  for (const [start, end] of intervals) {
    (starts[start] as number)++;
    (ends[end] as number)++;
  }
  const merged: number[][] = [];
  for (let point = 0, open = 0, start = 0; point <= farthest; point++) {
    if (open === 0) start = point;
    open += (starts[point] as number) - (ends[point] as number);
    if (open === 0 && ends[point] !== 0) merged.push([start, point]);
  }
  return merged;
}
