import { clamp } from "../../../problem/model/constraint.ts";
import { anyMagnitude } from "../numbers.ts";
import { ascending, positionsUpTo, rotated } from "../rows.ts";
import { againstPivots } from "./pivots.ts";
import type { Sketch } from "./sketch.ts";
import { awkwardPlace, inSomeOrder, nearLimit, pickIfAny, sharedChoice, spansOf } from "./sketch.ts";
import { STROKES } from "./strokes.ts";

/** Rows of whole numbers, made of a few strokes: parts that each follow one simple rule, such as a run or a ramp. */

type Bounds = [low: number, high: number];

/** The part of the bounds that this input keeps to. */
function windowWithin(sketch: Sketch, [low, high]: Bounds): Bounds {
  const { random, size } = sketch;
  return sharedChoice(sketch, `${low}..${high}`, (): Bounds => {
    const all = high - low;
    const width = Math.min(all, random.pick([1, 2, 3, 6, 25, nearLimit(sketch), size, all, all, all, all, all]));
    const anywhere = Math.floor(random.float(low, high));
    const start = clamp(random.pick([0, 0, 1, -Math.floor(width / 2), low, high, anywhere]), low, high - width);
    return [start, start + width];
  });
}

function levelWithin({ random, constants }: Sketch, [low, high]: Bounds, previous: number): number {
  const anywhere = Math.round(random.float(low, high));
  const small = random.pick([1, 1, -1]) * anyMagnitude(random, 1, high - low);
  const constant = Math.round(pickIfAny(random, constants) ?? anywhere);
  const levels = [low, low, low + 1, high, high, high - 1, 0, 1, -1, previous + 1, previous - 1, anywhere, anywhere];
  return clamp(random.pick([...levels, small, constant]), low, high);
}

/** One stroke for each span. */
export function strokesAlong(sketch: Sketch, spans: number[], bounds: Bounds): number[] {
  const { random, noise, constants } = sketch;
  const [low, high] = windowWithin(sketch, bounds);
  const amounts: number[] = [];
  for (const length of spans) {
    const from = levelWithin(sketch, [low, high], amounts.at(-1) ?? 0);
    const other = levelWithin(sketch, [low, high], from);
    const to = other !== from ? other : from === high ? low : high;
    const period = random.pick([2, 2, 3, nearLimit(sketch), nearLimit(sketch), anyMagnitude(random, 2, length)]);
    const widest = Math.max(1, Math.floor((high - low) / Math.max(1, length)));
    const constant = Math.ceil(Math.abs(pickIfAny(random, constants) ?? 1));
    const step = random.pick([1, 1, 1, 1, 1, 2, widest, constant <= 8 * widest ? constant : 1]);
    const amountAt = random.pick(STROKES)({ random, noise, length, low, high, from, to, period, step });
    for (let at = 0; at < length; at++) amounts.push(clamp(Math.round(amountAt(at)), low, high) + 0);
  }
  return amounts;
}

/** Equal amounts are moved just far enough apart, so that order and clusters stay. There must be room for all. */
export function madeDistinct(amounts: number[], high: number): number[] {
  const order = positionsUpTo(amounts.length).sort((a, b) => (amounts[a] as number) - (amounts[b] as number));
  const moved = [...amounts];
  let previous = Number.NEGATIVE_INFINITY;
  for (const [rank, at] of order.entries()) {
    previous = Math.min(Math.max(previous + 1, amounts[at] as number), high - (order.length - 1 - rank));
    moved[at] = previous;
  }
  return moved;
}

/** A short pattern, lost among random values that are all above or below its own. */
function buried(sketch: Sketch, length: number, bounds: Bounds): number[] {
  const { random, noise } = sketch;
  const [low, high] = windowWithin(sketch, bounds);
  const width = random.pick([0, 1, (high - low) >> 1, Math.floor((high - low) / 10)]);
  const isAbove = random.bool();
  const own: Bounds = isAbove ? [Math.max(low, high - width), high] : [low, Math.min(high, low + width)];
  const [least, most] = isAbove ? [low, Math.max(low, own[0] - 1)] : [Math.min(high, own[1] + 1), high];
  const count = Math.min(length, random.pick([1, 2, 3, 6, 12, nearLimit(sketch)]));
  const [part, at] = [strokesAlong(sketch, spansOf(sketch, count), own), awkwardPlace(sketch, length - count + 1)];
  return noise.list(length, (place) => part[place - at] ?? Math.round(noise.float(least, most)) + 0);
}

/** A row, perhaps mirrored, repeated, sorted or rotated as a whole, and then perhaps spoilt in a place or two. */
export function curveOf(sketch: Sketch, length: number, bounds: Bounds, isDistinct = false): number[] {
  const { random, noise } = sketch;
  const [low, high] = bounds;
  const strokes = (count: number): number[] => strokesAlong(sketch, spansOf(sketch, count), bounds);
  const apart = (row: number[]): number[] => (isDistinct ? madeDistinct(row, high) : row);
  const twice = (second: (half: number[]) => number[]): number[] => {
    const half = strokes(Math.ceil(length / 2));
    return [...half, ...second(half.slice(0, length >> 1))];
  };
  const wholes = [
    () => twice((half) => half.reverse()),
    () => twice((half) => half.reverse().map((amount) => Math.min(high, amount + 1))),
    () => twice((half) => inSomeOrder(sketch, half).map((amount) => clamp(0 - amount, low, high))),
    () => twice((half) => inSomeOrder(sketch, half)),
    () => noise.shuffle(strokes(length)),
    () => buried(sketch, length, bounds),
    () => (high - low > 1000 ? againstPivots(sketch, length, bounds) : strokes(length)),
    () => inSomeOrder(sketch, apart(ascending(strokes(length)))),
    () => rotated(apart(ascending(strokes(length))), awkwardPlace(sketch, length)),
  ];
  const row = apart(random.bool(0.55) ? strokes(length) : random.pick(wholes)());
  for (let flaws = random.pick([0, 0, 0, 1, 1, 2]); flaws > 0 && length > 0; flaws--) {
    const [at, other] = [awkwardPlace(sketch, length), awkwardPlace(sketch, length)];
    const [own, theirs] = [row[at] as number, row[other] as number];
    const amount = random.pick([own + 1, own - 1, theirs, theirs, levelWithin(sketch, bounds, theirs)]);
    if (isDistinct) [row[at], row[other]] = [theirs, own];
    else row[at] = clamp(amount, low, high);
    sketch.landmarks.push(row[at] as number);
  }
  return row;
}
