export function minMeetingRooms(intervals: [number, number][]): number {
  const starts = intervals.map(([start]) => start).sort((a, b) => a - b);
  const ends = intervals.map(([, end]) => end).sort((a, b) => a - b);
  let [most, ended] = [0, 0];
  for (const [earlier, start] of starts.entries()) {
    while ((ends[ended] as number) <= start) ended++;
    most = Math.max(most, earlier + 1 - ended);
  }
  return most;
}
