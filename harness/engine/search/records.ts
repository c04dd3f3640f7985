import type { Random } from "../../problem/model/hooks.ts";
import type { Fault } from "../../problem/model/verdict.ts";
import type { Outcome } from "../judge/outcome.ts";
import type { Found } from "./portfolio.ts";
import type { Recipe } from "./recipe.ts";

/** What came of one input. */
export interface Seen {
  found: Found;
  expected: string;
  outcome: Outcome;
  fault: Fault | undefined;
}

/** An input that went further than any other of its size in some respect. */
export interface Holder {
  payload: string;
  recipe: Recipe | undefined;
  /** It has been made again at a larger size. */
  isGrown?: boolean;
}

/** For each measure, such as a loop's count of rounds, the input that has taken it highest. */
export interface Records {
  offer(holder: Holder, seen: Seen): void;
  /** The slowest input, if it took many times as long as is usual and has not been made again larger. */
  outlier(): Holder | undefined;
  /** Favours the measures that rose most lately. Undefined while no holder fits. */
  pick(random: Random, fits?: (holder: Holder) => boolean): Holder | undefined;
}

interface Best {
  holder: Holder;
  amount: number;
  picks: number;
}

const TIME = "time";
/** A time may have been a pause for garbage, so it fades until another input beats it. */
const FADING = 0.9;
/** The same, for each input offered once the slowest has been made again larger. */
const SLOW_FADING = 0.995;
/** Only the time shows the work of library calls, so it gets this share of the picks, however many probes there are. */
const TIME_SHARE = 0.3;
/** How many times the mean an outlier takes. */
const OUTLYING = 8;
const MAX_BUCKETS = 3000;

/** What can be seen in any language: the time, and how far the right answer goes or how near it comes to a constant. */
function outerMeasures({ expected, outcome }: Seen, constants: number[]): [string, number][] {
  const answer = expected.length < 25 ? Number(expected) : Number.NaN;
  // A time with probes says little of the plain file's.
  const time: [string, number][] = outcome.probes ? [] : [[TIME, outcome.ms]];
  if (Number.isNaN(answer)) return [...time, ["answer's length", expected.length]];
  const nearness = constants.map((constant): [string, number] => [`near ${constant}`, -Math.abs(answer - constant)]);
  return [...time, ["highest", answer], ["lowest", -answer], ...nearness];
}

/** With `keepsBuckets`, the shortest input is kept as well for each order of magnitude that a probe has shown. */
export function openRecords(constants: number[], keepsBuckets: boolean): Records {
  const bests = new Map<string | number, Best>();
  const enter = (measure: string | number, amount: number, holder: Holder): void => {
    const best = bests.get(measure);
    if (!best || amount > best.amount) bests.set(measure, { holder, amount, picks: 0 });
    // An input that ties takes over, since edits of a different one may get further. It must be no longer, and no recipe is lost.
    else if (
      amount === best.amount &&
      holder.payload.length <= best.holder.payload.length &&
      (holder.recipe || !best.holder.recipe)
    )
      best.holder = holder;
  };
  const times = { sum: 0, count: 0 };
  return {
    outlier() {
      const { holder, amount = 0 } = bests.get(TIME) ?? {};
      return holder?.recipe && !holder.isGrown && amount * times.count > OUTLYING * times.sum ? holder : undefined;
    },
    offer(holder, seen) {
      // The slowest so far is left out, so that one input cannot make itself usual.
      if (!seen.outcome.probes) {
        times.sum += Math.min(seen.outcome.ms, bests.get(TIME)?.amount ?? seen.outcome.ms);
        times.count++;
      }
      for (const [measure, amount] of outerMeasures(seen, constants)) enter(measure, amount, holder);
      const slowest = bests.get(TIME);
      if (slowest?.holder.isGrown) slowest.amount *= SLOW_FADING;
      for (const [probe, amount] of (seen.outcome.probes ?? []).entries()) {
        if (typeof amount !== "number") continue;
        enter(probe, amount, holder);
        if (!keepsBuckets || bests.size > MAX_BUCKETS) continue;
        const bucket = Math.sign(amount) * Math.min(6, Math.ceil(Math.log2(1 + Math.abs(amount))));
        // A probe's own key is its index, so its 13 buckets take negative keys.
        enter(-16 * (probe + 1) + bucket, -holder.payload.length, holder);
      }
    },
    pick(random, fits) {
      const fitting = [...bests].filter(([, { holder }]) => !fits || fits(holder));
      if (fitting.length === 0) return undefined;
      const slowest = random.bool(TIME_SHARE) ? fitting.find(([measure]) => measure === TIME) : undefined;
      const [measure, best] =
        slowest ?? random.list(3, () => random.pick(fitting)).reduce((a, b) => (b[1].picks < a[1].picks ? b : a));
      best.picks++;
      if (measure === TIME) best.amount *= FADING;
      return best.holder;
    },
  };
}
