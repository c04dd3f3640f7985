import type { Problem } from "../../problem/model/problem.ts";
import type { Input } from "../../problem/model/value.ts";
import { guarded } from "../../problem/spec/guard.ts";
import { enumerateLevels } from "../cases/enumerate.ts";
import { deleteChunks } from "./delete-chunks.ts";
import { type Gate, OutOfTime, openGate, type Predicate } from "./gate.ts";
import { lowerEach, moveSubsets, moveTogether } from "./lower-numbers.ts";
import { isSmaller, rankOf } from "./order.ts";
import { prune } from "./prune.ts";
import { rearrange } from "./rearrange.ts";
import { simplifyValues } from "./simplify-values.ts";

const SMALL_INPUT_TRIES = 400;
const SMALL_INPUT_STEPS = 5000;

export interface Shrunk {
  /** Valid and failing; the same object as was given if nothing smaller was found. */
  input: Input;
  stoppedEarly: boolean;
}

/** Edits can get stuck above a smaller failure that looks quite different, so the very smallest inputs get a try. */
async function trySmallInputs(gate: Gate): Promise<void> {
  const { problem } = gate;
  const smaller = guarded(() =>
    [...enumerateLevels(problem, SMALL_INPUT_STEPS)]
      .flatMap((level) => level.inputs)
      .map((input) => ({ input, rank: rankOf(problem, input) }))
      .filter(({ rank }) => isSmaller(rank, gate.rank())),
  );
  smaller.sort((a, b) => (isSmaller(a.rank, b.rank) ? -1 : 1));
  for (const { input } of smaller.slice(0, SMALL_INPUT_TRIES)) if (await gate.propose(input)) return;
}

/** Repeats the passes while they gain, and says whether they did. */
async function repeat(gate: Gate, passes: ((gate: Gate) => Promise<void>)[]): Promise<boolean> {
  const start = gate.best();
  for (let before: Input | undefined; before !== gate.best(); ) {
    before = gate.best();
    for (const pass of passes) await pass(gate);
  }
  return gate.best() !== start;
}

/** Looks for the smallest valid input on which `fails` still holds, until `isLate` says to stop. */
export async function shrink(
  problem: Problem,
  failing: Input,
  fails: Predicate,
  isLate: () => boolean,
): Promise<Shrunk> {
  const gate = openGate(problem, failing, fails, isLate);
  const descend = async (): Promise<void> => {
    do await repeat(gate, [deleteChunks, prune, moveTogether, simplifyValues, lowerEach]);
    while (await repeat(gate, [rearrange, moveSubsets]));
  };
  try {
    await descend();
    const stuckAt = gate.best();
    await trySmallInputs(gate);
    if (gate.best() !== stuckAt) await descend();
    return { input: gate.best(), stoppedEarly: false };
  } catch (error) {
    if (error instanceof OutOfTime) return { input: gate.best(), stoppedEarly: true };
    throw error;
  }
}
