export function eraseOverlapIntervals(intervals: [number, number][]): number {
  const low = intervals.reduce((least, [start]) => Math.min(least, start), Number.POSITIVE_INFINITY);
  const high = intervals.reduce((most, [, end]) => Math.max(most, end), low);
  // Of the intervals that end at one point, only the shortest is worth keeping.
  const latestStart = new Int32Array(high - low + 1).fill(-1);
  for (const [start, end] of intervals)
    latestStart[end - low] = Math.max(latestStart[end - low] as number, start - low);
  const mostKept = new Int32Array(latestStart.length);
  for (let point = 1; point < mostKept.length; point++) {
    const start = latestStart[point] as number;
    mostKept[point] = Math.max(mostKept[point - 1] as number, start < 0 ? 0 : (mostKept[start] as number) + 1);
  }
  return intervals.length - (mostKept.at(-1) as number);
}
