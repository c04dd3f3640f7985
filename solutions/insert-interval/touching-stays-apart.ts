// Wrong: intervals that share only an end have to be joined too.
export function insert(intervals: [number, number][], [start, end]: [number, number]): number[][] {
  const crossed = intervals.filter(([from, to]) => to > start && from < end);
  const joined = [Math.min(start, crossed[0]?.[0] ?? start), Math.max(end, crossed.at(-1)?.[1] ?? end)];
  return [...intervals.filter(([, to]) => to <= start), joined, ...intervals.filter(([from]) => from >= end)];
}
