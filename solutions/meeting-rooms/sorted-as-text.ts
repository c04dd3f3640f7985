// Wrong: without a comparison, `sort` orders the meetings as text, which puts 10 before 9.
export function canAttendMeetings(intervals: [number, number][]): boolean {
  return intervals.sort().every(([start], at) => start >= (intervals[at - 1]?.[1] ?? 0));
}
