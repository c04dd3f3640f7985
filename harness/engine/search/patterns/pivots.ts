import type { Sketch } from "./sketch.ts";

const MOST_RANKED = 20_000;

/**
 * A row in which every pivot that is the median of evenly spaced samples is among the most extreme values left. Members
 * are taken to keep their order when they are split, or to be swapped in either usual way.
 */
export function againstPivots({ random, constants }: Sketch, length: number, [low, high]: [number, number]): number[] {
  const stated = constants.filter((count) => count > 2 && count < 16 && count % 2 === 1);
  const samples = random.pick([1, 1, 3, 3, 5, ...stated, ...stated, ...stated]);
  const [moves, isRising] = [random.pick(["kept", "to the front", "by the end"]), random.bool()];
  const order = Int32Array.from({ length }, (_, at) => at);
  const ranks = new Array<number>(length).fill(Math.min(length, high - low));
  const swap = (a: number, b: number): void => {
    [order[a], order[b]] = [order[b] as number, order[a] as number];
  };
  for (let done = 0; done < Math.min(length - 2 * samples, high - low - samples, MOST_RANKED); ) {
    const [start, last] = [done, length - 1 - done];
    for (let sample = 0; sample <= samples >> 1; sample++, done++) {
      const at = start + Math.floor(samples === 1 ? last / 2 : (last * sample) / (samples - 1));
      ranks[order[at] as number] = done;
      if (moves === "kept") order.copyWithin(done + 1, done, at);
      else if (moves === "to the front" || at === done) swap(done, at);
      else for (const place of [at, done]) swap(place, length - 1);
    }
  }
  return ranks.map((rank) => (isRising ? low + rank : high - rank));
}
