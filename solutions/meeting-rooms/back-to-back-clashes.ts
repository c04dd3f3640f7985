// Wrong: a meeting may start just when the last one ends.
export function canAttendMeetings(intervals: [number, number][]): boolean {
  return intervals.sort((a, b) => a[0] - b[0]).every(([start], at) => start > (intervals[at - 1]?.[1] ?? -1));
}
