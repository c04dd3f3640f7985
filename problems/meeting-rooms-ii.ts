import type { Family } from "kata-judge";
import { intervals, type Pair } from "kata-judge/generators";

export const families: Record<string, Family<{ intervals: Pair[] }>> = {
  // Every room is booked without a break, so each end meets a start.
  "back-to-back"(random, size) {
    const rooms = random.int(1, Math.ceil(Math.sqrt(size)));
    const count = Math.floor(size / rooms);
    const latest = random.pick([2 * count, 10 ** 6]);
    return {
      intervals: random.shuffle(random.list(rooms, () => intervals(random, count, 0, latest, "touching")).flat()),
    };
  },
  short(random, size) {
    const meeting = (): Pair => {
      const start = random.int(0, size);
      return [start, start + random.int(1, random.pick([3, 3, 12]))];
    };
    return { intervals: random.list(size, meeting) };
  },
};
