import { Rejection } from "../../problem/model/constraint.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Style } from "../../problem/model/style.ts";
import { randomStyle } from "../../problem/model/style.ts";
import type { Input } from "../../problem/model/value.ts";
import type { CaseRule } from "../cases/case-rule.ts";
import { inputByRule } from "../cases/generated-inputs.ts";
import { stressRule } from "../cases/suite-rules.ts";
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

/** From the generators or a family: small, unless a scale is given. `random` chooses the kind, and `noise` fills it in. */
export function freshInput(
  problem: Problem,
  random: Random,
  scale?: number,
  noise: Random = random,
): Input | undefined {
  const small = stressRule(problem, 0, random);
  const styleAt = (size: number): CaseRule => {
    const style: Style = {
      ...randomStyle(random, size),
      fill: random.bool(0.7) ? "full" : "most",
      order: random.pick(["random", "random", "random", "runs", "sorted", "reversed"] as const),
    };
    return { name: small.name, scale: size, style: () => style };
  };
  const rule = scale === undefined ? small : small.family ? { ...small, scale } : styleAt(scale);
  const input = inputByRule(problem, rule, noise);
  return input instanceof Rejection ? undefined : input;
}
