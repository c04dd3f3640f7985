import { UserError } from "../../problem/model/diagnostic.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Input } from "../../problem/model/value.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { Misread } from "../../problem/types/shared/read.ts";
import { validate } from "../cases/validate.ts";
import { isSmaller, type Rank, rankOf } from "./order.ts";
import { type Repair, repairInput } from "./repair.ts";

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
    for (const repair of ["follow", "fit"] satisfies Repair[]) {
      try {
        const input = repairInput(problem.task, edited, repair, lengthsEdited);
        if (!validate(problem, input)) return { input, rank: rankOf(problem, input) };
      } catch (error) {
        // An expression may fail on an edit that makes no sense, which is just one more way to be invalid.
        if (!(error instanceof Misread || error instanceof UserError)) throw error;
      }
    }
    return undefined;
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
