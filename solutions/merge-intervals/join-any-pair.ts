// Too slow: after each join, it searches all the pairs again.
export function merge(intervals: [number, number][]): number[][] {
  const joinOnePair = (): boolean =>
    intervals.some((one, index) => {
      const at = intervals.findIndex((other, place) => place > index && other[0] <= one[1] && one[0] <= other[1]);
      const other = intervals[at];
      if (!other) return false;
      intervals[index] = [Math.min(one[0], other[0]), Math.max(one[1], other[1])];
      intervals.splice(at, 1);
      return true;
    });
  while (joinOnePair());
  return intervals;
}
