import { clamp } from "../../problem/model/constraint.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { describeInput } from "../cases/suite.ts";
import type { Corpus } from "./corpus.ts";
import type { Explorer, Trial } from "./explorer.ts";
import type { Found } from "./portfolio.ts";
import { repeatFilter } from "./repeats.ts";

/** New inputs of one explorer's, to be sent together. */
export interface Batch {
  explorer: Explorer;
  trials: (Pick<Trial, "learn"> & { found: Found })[];
  /** Counts the time for which the search waited on them. */
  charge(ms: number): void;
}

/** Shares the clock among explorers, by what their inputs really cost to make, run and check. */
export interface Schedule {
  add(explorer: Explorer): void;
  nextBatch(): Batch;
  /** So many tries in a row gave nothing new that every valid input may have been tried. */
  isExhausted(): boolean;
}

interface Account {
  explorer: Explorer;
  /** The milliseconds that it has cost, divided by its weight. The account with the least goes next. */
  spent: number;
  /** How many tries fill a turn. */
  tries: number;
}

const TURN_MS = 20;
const MAX_TRIES = 512;
const BATCH_CHARACTERS = 100_000;
const MAX_MISSES = 30_000;
/** A turn that gives nothing counts this many times, so that time goes to the explorers that suit the problem. */
const EMPTY_TURN = 3;

/** Large inputs start late, so that a wrong answer is met before a slow one. */
const startDelayOf = ({ room }: Explorer): number => Math.max(0, 12 * Math.log10(room / 400));

export function openSchedule(problem: Problem, random: Random, corpus: Corpus): Schedule {
  const accounts: Account[] = [];
  const isFirstTime = repeatFilter();
  const made = new Map<string, number>();
  let [now, misses] = [0, 0];

  const tryOnce = (explorer: Explorer): Batch["trials"][number] | undefined => {
    const { name, room, copy } = explorer;
    const trial = explorer.next({ problem, random, corpus, room });
    const number = (made.get(name) ?? 0) + 1;
    const found = trial && describeInput(problem, `search-${name}-${number}`, "generated", trial.input);
    if (!found) return undefined;
    // An input that only a copy with a lowered cap has run is still new to the plain file.
    if (!isFirstTime(copy?.isFaithful === false ? `${name} ${found.payload}` : found.payload)) return undefined;
    made.set(name, number);
    return { found, ...(trial.learn && { learn: trial.learn }) };
  };

  return {
    add: (explorer) => void accounts.push({ explorer, spent: now + startDelayOf(explorer), tries: 2 }),
    isExhausted: () => misses > MAX_MISSES,
    nextBatch() {
      // One that waits is kept level with the others, or it would take every turn once it is ready.
      const ready = accounts.filter((account) => {
        if (!account.explorer.isWaiting?.()) return true;
        account.spent = Math.max(account.spent, now);
        return false;
      });
      const account = ready.reduce((a, b) => (b.spent < a.spent ? b : a));
      const { explorer } = account;
      now = account.spent;
      const trials: Batch["trials"] = [];
      const startedAt = performance.now();
      let [tries, characters] = [0, 0];
      guarded(() => {
        while (tries < account.tries && characters < BATCH_CHARACTERS && performance.now() - startedAt < TURN_MS) {
          const trial = tryOnce(explorer);
          if (trial) trials.push(trial);
          [tries, characters, misses] = [
            tries + 1,
            characters + (trial?.found.payload.length ?? 0),
            trial ? 0 : misses + 1,
          ];
        }
      }, 4);
      const makingMs = performance.now() - startedAt;
      account.spent += ((trials.length > 0 ? 1 : EMPTY_TURN) * makingMs) / explorer.weight;
      return {
        explorer,
        trials,
        charge(ms) {
          account.spent += ms / explorer.weight;
          account.tries = clamp(
            Math.ceil((tries * TURN_MS) / (makingMs + ms)),
            1,
            Math.min(MAX_TRIES, 4 * account.tries),
          );
        },
      };
    },
  };
}
