import type { Problem } from "../../problem/model/problem.ts";
import type { Input } from "../../problem/model/value.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { isSmaller, type Rank, rankOf } from "./order.ts";
import { validRepair } from "./repair.ts";

/** Whether the solution fails on this valid input in the same way. `payload` is the input encoded. */
export type Predicate = (input: Input, payload: string) => Promise<boolean>;

export class OutOfTime {}

/** Passes only propose. The gate alone accepts: what is smaller, valid, failing, and in time. */
export interface Gate {
  problem: Problem;
  best(): Input;
  rank(): Rank;
  /** Tries the edit with the lightest repair that makes it valid. `lengthsEdited` says that a list was cut. */
  propose(edited: Input, lengthsEdited?: boolean): Promise<boolean>;
}

export function openGate(problem: Problem, start: Input, fails: Predicate, isLate: () => boolean): Gate {
  let best = start;
  let rank = guarded(() => rankOf(problem, start));
  const tried = new Set<string>();

  const admit = (edited: Input, lengthsEdited: boolean): { input: Input; rank: Rank } | undefined => {
    const input = validRepair(problem, edited, lengthsEdited);
    return input && { input, rank: rankOf(problem, input) };
  };

  return {
    problem,
    best: () => best,
    rank: () => rank,
    async propose(edited, lengthsEdited = false) {
      if (isLate()) throw new OutOfTime();
      const candidate = guarded(() => admit(edited, lengthsEdited));
      if (!candidate || !isSmaller(candidate.rank, rank) || tried.has(candidate.rank.text)) return false;
      if (candidate.rank.text.length < 10_000) tried.add(candidate.rank.text);
      if (!(await fails(candidate.input, candidate.rank.text))) return false;
      [best, rank] = [candidate.input, candidate.rank];
      return true;
    },
  };
}
