export function canAttendMeetings(intervals: [number, number][]): boolean {
  let freeFrom = 0;
  for (const [start, end] of intervals.toSorted((a, b) => a[0] - b[0])) {
    if (start < freeFrom) return false;
    freeFrom = end;
  }
  return true;
}
