// Wrong: at one and the same time it counts the start first, so a room that has just come free is not used.
export function minMeetingRooms(intervals: [number, number][]): number {
  const events = intervals.flatMap(([start, end]) => [
    { time: start, change: 1 },
    { time: end, change: -1 },
  ]);
  let [most, busy] = [0, 0];
  for (const { change } of events.sort((a, b) => a.time - b.time || b.change - a.change)) {
    busy += change;
    most = Math.max(most, busy);
  }
  return most;
}
