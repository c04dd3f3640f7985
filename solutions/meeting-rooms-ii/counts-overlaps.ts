// Wrong: meetings that overlap a long one need not overlap each other.
export function minMeetingRooms(intervals: [number, number][]): number {
  return Math.max(
    ...intervals.map(([start, end]) => intervals.filter(([from, to]) => from < end && start < to).length),
  );
}
