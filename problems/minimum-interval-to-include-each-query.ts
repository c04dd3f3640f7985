import type { Family, Random } from "kata-judge";
import { intervals, type Pair } from "kata-judge/generators";

type Input = { intervals: Pair[]; queries: number[] };

const FARTHEST = 10 ** 7;

/** Queries on the ends of the intervals, or just beside them. */
function atTheEnds(random: Random, spans: Pair[]): Input {
  const query = (): number => Math.max(1, Math.min(FARTHEST, random.pick(random.pick(spans)) + random.int(-1, 1)));
  return { intervals: spans, queries: random.list(spans.length, query) };
}

export const families: Record<string, Family<Input>> = {
  // Short enough to leave gaps, where the answer is -1.
  short(random, size) {
    const interval = (): Pair => {
      const left = random.int(1, 4 * size);
      return [left, left + random.int(0, random.pick([2, 12]))];
    };
    return atTheEnds(random, random.list(size, interval));
  },
  // Each query is in very many intervals, and has its own answer.
  nested: (random, size) => atTheEnds(random, random.shuffle(intervals(random, size, 1, FARTHEST, "nested"))),
};
