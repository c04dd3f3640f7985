import { Rejection } from "../../problem/model/constraint.ts";
import { type Diagnostic, ProblemError, UserError } from "../../problem/model/diagnostic.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Input } from "../../problem/model/value.ts";
import { guarded } from "../../problem/spec/guard.ts";
import type { CaseRule } from "./case-rule.ts";
import { enumerateLevels } from "./enumerate.ts";
import { familyInput, familyNames, patienceFor } from "./family.ts";
import { generateInput } from "./generate.ts";
import { sizeOf } from "./measure.ts";
import { seededRandom } from "./random.ts";
import { suiteRules } from "./suite-rules.ts";

/** A domain this small is judged whole. */
const WHOLE_DOMAIN = 1000;
const SMALLEST_CASES = 160;
const ENUMERATION_STEPS = 12_000;
/** After this many rules in a row came to nothing, rejection is given up. */
const PATIENCE = 25;

const LARGE_SCALE = 2000;

export interface NamedInput {
  /** It was made at a large scale, or comes after one that was. */
  isLate?: boolean;
  name: string;
  input: Input;
  family?: string | undefined;
}

export function inputByRule(problem: Problem, rule: CaseRule, random: Random): Input | Rejection {
  const make = (): Input | Rejection =>
    rule.family === undefined
      ? generateInput(problem, random, rule.style(random))
      : familyInput(problem, rule.family, random, rule.scale);
  return guarded(make, patienceFor(rule.scale));
}

function smallestInputs(problem: Problem, seed: string): { inputs: Input[]; exhausted: boolean } {
  const levels = guarded(() => [...enumerateLevels(problem, ENUMERATION_STEPS)]);
  const exhausted =
    levels.at(-1)?.exhausted === true && levels.reduce((sum, { inputs }) => sum + inputs.length, 0) <= WHOLE_DOMAIN;
  const random = seededRandom(seed, problem.id, "smallest");
  const inputs: Input[] = [];
  for (const level of levels) {
    const room = exhausted ? level.inputs.length : SMALLEST_CASES - inputs.length;
    inputs.push(...(level.inputs.length <= room ? level.inputs : random.shuffle(level.inputs).slice(0, room)));
  }
  const sized = guarded(() => inputs.map((input) => ({ input, size: sizeOf(problem, input) })));
  return { inputs: sized.sort((a, b) => a.size - b.size).map(({ input }) => input), exhausted };
}

function unsatisfiable(problem: Problem, rejections: Rejection[]): UserError {
  const tally = (constraint: string): number => rejections.filter((other) => other.constraint === constraint).length;
  const worst = rejections.reduce((a, b) => (tally(b.constraint) > tally(a.constraint) ? b : a));
  return new UserError({
    message: `random inputs for ${problem.id} almost never satisfy ${worst.constraint}`,
    place: worst.place ?? { file: problem.specFile },
    help: `check that it can be met; if it can, build such inputs in a family, exported from problems/${problem.id}.ts`,
  });
}

/**
 * The generated part of a suite, one input at a time so that large ones need not be held. `onFault` hears of a family
 * that is valid at some sizes but not at full size.
 */
export function* generatedInputs(
  problem: Problem,
  seed: string,
  onFault?: (fault: Diagnostic) => void,
): Generator<NamedInput> {
  if (problem.task.kind === "text" && familyNames(problem).length === 0) return;
  const smallest = smallestInputs(problem, seed);
  for (const [index, input] of smallest.inputs.entries()) yield { name: `small-${index + 1}`, input };
  if (smallest.exhausted && smallest.inputs.length > 0) return;

  const misses: Rejection[] = [];
  const families = new Map<string, { made: number; last?: Rejection | undefined }>();
  let made = 0;
  let isLate = false;
  for (const rule of suiteRules(problem)) {
    const { name, family } = rule;
    // Boundaries may be out of reach where random inputs are not, so only random ones count towards giving up.
    const hopeless = misses.length >= PATIENCE || (made === 0 && rule.scale > 100);
    if (family === undefined && hopeless) continue;
    isLate ||= rule.scale >= LARGE_SCALE;
    const outcome = inputByRule(problem, rule, seededRandom(seed, problem.id, name));
    const rejection = outcome instanceof Rejection ? outcome : undefined;
    if (family !== undefined)
      families.set(family, { made: (families.get(family)?.made ?? 0) + (rejection ? 0 : 1), last: rejection });
    else if (!rejection) [made, misses.length] = [made + 1, 0];
    else if (name.startsWith("random-") || (made === 0 && misses.length === 0)) misses.push(rejection);
    if (!(outcome instanceof Rejection)) yield { name, input: outcome, family, isLate };
  }
  for (const [family, { made: count, last }] of families) {
    if (!last) continue;
    const where = count === 0 ? "" : " at full size";
    const fault = {
      message: `the family \`${family}\` of ${problem.id} makes no valid input${where}: ${last.constraint}`,
      place: last.place,
      help: "keep what it makes within the constraints, at every size",
    };
    if (count === 0) throw new ProblemError(fault);
    onFault?.(fault);
  }
  if (made < PATIENCE && families.size === 0 && misses.length > 0) throw unsatisfiable(problem, misses);
}
