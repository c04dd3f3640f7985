import type { Family, Random } from "kata-judge";
import { intervals, type Pair } from "kata-judge/generators";

const LATEST = 10 ** 6;

function withoutClash(random: Random, size: number): Pair[] {
  const latest = random.pick([2 * size, 10 * size, LATEST]);
  return intervals(random, size, 0, latest, random.pick(["apart", "touching"] as const));
}

// More than a few random meetings nearly always clash, and in many places.
export const families: Record<string, Family<{ intervals: Pair[] }>> = {
  "no-clash": (random, size) => ({ intervals: random.shuffle(withoutClash(random, size)) }),
  "one-overrun"(random, size) {
    const meetings = withoutClash(random, Math.max(2, size));
    const at = random.pick([1, meetings.length - 1, random.int(1, meetings.length - 1)]);
    (meetings[at - 1] as Pair)[1] = (meetings[at] as Pair)[0] + 1;
    return { intervals: random.shuffle(meetings) };
  },
  "one-inside"(random, size) {
    const meetings = withoutClash(random, Math.max(1, size - 1));
    const [start, end] = random.pick(meetings);
    const from = random.pick([start, random.int(start, end - 1)]);
    return { intervals: random.shuffle([...meetings, [from, random.pick([end, random.int(from + 1, end)])]]) };
  },
};
