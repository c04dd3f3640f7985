import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Input } from "../../problem/model/value.ts";
import { validRepair } from "../shrink/repair.ts";
import type { Corpus } from "./corpus.ts";
import type { Mutation } from "./mutate.ts";
import { trim } from "./mutate.ts";
import { subjectOf } from "./subject.ts";

/** What a strategy works from. */
export interface Attempt {
  problem: Problem;
  random: Random;
  corpus: Corpus;
  /** How many elements an input may have. */
  room: number;
}

/** Applies the edits in turn to an input of the corpus. The first has to hold; a later one that does not is left out. */
export function editedInput({ problem, random, corpus }: Attempt, edits: Mutation[]): Input | undefined {
  let input = corpus.pick(random);
  for (const edit of random.bool(problem.task.kind === "class" ? 0.6 : 0.4) ? [trim, ...edits] : edits) {
    const changed = input && edit(subjectOf(problem, random, input));
    const valid = changed && validRepair(problem, changed, true);
    if (!valid && edit === edits[0]) return undefined;
    input = valid ?? input;
  }
  return input;
}

/** The input with the edit if that is valid, and otherwise as it was. */
export function thenEdited(
  { problem, random }: Pick<Attempt, "problem" | "random">,
  input: Input | undefined,
  edit: Mutation,
): Input | undefined {
  const changed = input && edit(subjectOf(problem, random, input));
  return (changed && validRepair(problem, changed, true)) || input;
}
