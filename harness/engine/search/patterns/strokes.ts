import { clamp } from "../../../problem/model/constraint.ts";
import type { Random } from "../../../problem/model/hooks.ts";
import { hasOddBits } from "../rows.ts";

/** The simple courses that numbers take along one part of a row. */

interface StrokeSettings {
  random: Random;
  noise: Random;
  length: number;
  low: number;
  high: number;
  /** Two amounts within the bounds. */
  from: number;
  to: number;
  period: number;
  step: number;
}

/** Gives the amount at each position, asked in order. It may stray beyond the bounds. */
type Stroke = (settings: StrokeSettings) => (at: number) => number;

const flat: Stroke =
  ({ from }) =>
  () =>
    from;

/** It starts far enough back to stay strict for as long as the bounds allow. */
const stairs: Stroke = ({ random, length, low, high, from, step }) => {
  const reach = step * (length - 1);
  const isRising = random.bool();
  const start = isRising ? Math.max(low, Math.min(from, high - reach)) : Math.min(high, Math.max(from, low + reach));
  return (at) => start + (isRising ? step : -step) * at;
};

const slope: Stroke = ({ random, length, from, to }) => {
  const bend = random.pick([1, 1, 1, 2, 0.5, 12]);
  return (at) => from + (to - from) * (at / Math.max(1, length - 1)) ** bend;
};

const scatter: Stroke =
  ({ noise, from, to }) =>
  () =>
    noise.float(Math.min(from, to) - 0.49, Math.max(from, to) + 0.49);

const walk: Stroke = ({ random, noise, from, step, low, high }) => {
  const rises = random.pick([0.5, 0.5, 0.3, 0.7]);
  let amount = from;
  return () => {
    amount = clamp(amount + (noise.bool(rises) ? step : -step), low, high);
    return amount;
  };
};

export const STROKES: Stroke[] = [
  ...[flat, flat, flat, flat, flat, stairs, stairs, stairs, stairs, slope, slope, scatter, scatter, walk],

  // Spikes, at even and at random distances.
  ({ random, from, to, period }) => {
    const phase = random.pick([0, period - 1]);
    return (at) => (at % period === phase ? to : from);
  },
  ({ noise, from, to, period }) =>
    () =>
      noise.bool(1 / period) ? to : from,
  // Blocks, teeth, and terraces.
  ({ from, to, period }) =>
    (at) =>
      Math.floor(at / period) % 2 === 0 ? from : to,
  ({ from, to, period, step }) =>
    (at) =>
      from + (to < from ? -step : step) * (at % period),
  ({ from, to, period, step }) =>
    (at) =>
      from + (to < from ? -step : step) * Math.floor(at / period),
  // Every value in turn.
  ({ low, high, from }) =>
    (at) =>
      low + ((from - low + at) % (high - low + 1)),
  // Two sides that close in, or that move together.
  ({ random, from, to, step }) => {
    const [even, odd] = [random.pick([-1, 0, 1]), random.pick([-1, 0, 1])];
    return (at) => (at % 2 === 0 ? from + even * step * (at >> 1) : to + odd * step * (at >> 1));
  },
  // Tight clusters that lie far apart.
  ({ noise, from, to, period, length }) => {
    const gaps = Math.max(1, Math.ceil(length / period) - 1);
    return (at) => from + ((to - from) * Math.floor(at / period)) / gaps + noise.float(-period, period);
  },
  // Doubling, a ruler's marks, and the Thue-Morse sequence, which never settles into a period.
  ({ from, to }) =>
    (at) =>
      from + (to < from ? -1 : 1) * (2 ** Math.min(at, 60) - 1),
  ({ from, step }) =>
    (at) =>
      from + step * (31 - Math.clz32((at + 1) & -(at + 1))),
  ({ from, to }) =>
    (at) =>
      hasOddBits(at) ? to : from,
];
