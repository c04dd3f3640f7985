import { clamp } from "../../../problem/model/constraint.ts";
import type { Random } from "../../../problem/model/hooks.ts";
import type { Problem } from "../../../problem/model/problem.ts";
import { sumOf } from "../rows.ts";

/** What one patterned input is drawn from. */
export interface Sketch {
  problem: Problem;
  /** For decisions. How many are drawn never depends on the size, so the same ones give the same pattern at any size. */
  random: Random;
  /** For whatever is drawn once for each member. */
  noise: Random;
  /** About how many members a param is to have. */
  size: number;
  /** The length that runs, periods and distances are to reach or just pass. */
  limit: number;
  /** For a copy with a lowered cap: how many times shorter than its true value the limit is. Wide ranges of numbers shrink alike. */
  reduction?: number | undefined;
  /** The solution's own numbers. */
  constants: number[];
  /** Numbers that stand out in what has been drawn, such as the ends of a path, for lone params to take. */
  landmarks: number[];
  /** Decisions that all params of one kind share, so that their values meet. */
  shared: Map<string, unknown>;
}

export function sharedChoice<T>({ shared }: Sketch, key: string, choose: () => T): T {
  if (!shared.has(key)) shared.set(key, choose());
  return shared.get(key) as T;
}

/** Unlike `random.pick`, it takes an empty list, and draws once whatever the length, so later decisions stay in step on a tape. */
export function pickIfAny<T>(random: Random, items: T[]): T | undefined {
  return items[Math.floor(random() * items.length)];
}

export function nearLimit({ random, limit }: Sketch): number {
  return Math.max(1, limit + random.pick([-1, 0, 0, 1, 1, 1, 2, 2, 3, 3 + (limit >> 3)]));
}

/** Cuts a length into a few parts: tiny ones, ones near the limit, and ones that share what is left. */
export function spansOf(
  sketch: Sketch,
  length: number,
  count = sketch.random.pick([1, 1, 2, 2, 3, 3, 4, 5]),
): number[] {
  const { random } = sketch;
  const remainder = random.int(0, count - 1);
  const parts = random.list(count, (at) => {
    const fixed = random.pick([1, 1, random.int(2, 4), nearLimit(sketch), nearLimit(sketch), 0]);
    return { fixed: at === remainder ? 0 : fixed, share: random.pick([1, 1, random.float(0.05, 1)]) };
  });
  let left = length;
  // The tiny parts get their members first: a long part shows a fault only if something different lies beside it.
  for (const part of parts.toSorted((a, b) => a.fixed - b.fixed)) {
    part.fixed = Math.min(part.fixed, left);
    left -= part.fixed;
  }
  const shares = parts.reduce((sum, { fixed, share }) => sum + (fixed ? 0 : share), 0);
  const spans = parts.map(({ fixed, share }) => fixed || Math.floor((left * share) / shares));
  return spans.with(remainder, (spans[remainder] ?? 0) + length - sumOf(spans));
}

/** A position that a solution which stops early, or looks at only some, is likely to get wrong. */
export function awkwardPlace(sketch: Sketch, length: number): number {
  const { random } = sketch;
  const [near, anywhere, last] = [nearLimit(sketch), Math.floor(random() * length), length - 1];
  const places = [0, 1, last, last, last - 1, last >> 1, near, near - 1, last - near, anywhere, anywhere, anywhere];
  return clamp(random.pick(places), 0, Math.max(0, last));
}

/** First, last, second, last but one, and so on. */
function fromBothEnds<T>(items: T[]): T[] {
  return items.map((_, at) => items[at % 2 === 0 ? at >> 1 : items.length - 1 - (at >> 1)] as T);
}

export function inSomeOrder<T>({ random, noise }: Sketch, items: T[]): T[] {
  const orders = [
    () => items,
    () => items,
    () => items.toReversed(),
    () => items.toReversed(),
    () => noise.shuffle(items),
    () => noise.shuffle(items),
    () => fromBothEnds(items),
    () => fromBothEnds(items).reverse(),
    () => [0, 1].flatMap((parity) => items.filter((_, at) => at % 2 === parity)),
  ];
  return random.pick(orders)();
}
