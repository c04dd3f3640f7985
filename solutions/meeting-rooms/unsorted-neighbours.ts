// Wrong: without sorting, two meetings that clash need not be neighbours.
export function canAttendMeetings(intervals: [number, number][]): boolean {
  return intervals.every(([start, end], at) => {
    const next = intervals[at + 1];
    return !next || end <= next[0] || next[1] <= start;
  });
}
