export function canAttendMeetings(intervals: [number, number][]): boolean {
  return !intervals.some(([start, end], at) =>
    intervals.some((other, place) => place < at && start < other[1] && other[0] < end),
  );
}
