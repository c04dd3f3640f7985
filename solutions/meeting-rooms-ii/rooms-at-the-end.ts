// Wrong: it returns the rooms in use when the last meeting starts, though more may have been needed before.
export function minMeetingRooms(intervals: [number, number][]): number {
  let ends: number[] = [];
  for (const [start, end] of intervals.sort((a, b) => a[0] - b[0]))
    ends = [...ends.filter((time) => time > start), end];
  return ends.length;
}
