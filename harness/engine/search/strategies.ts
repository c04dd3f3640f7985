import { Rejection } from "../../problem/model/constraint.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Style } from "../../problem/model/style.ts";
import { randomStyle } from "../../problem/model/style.ts";
import { caseParams } from "../../problem/model/task.ts";
import type { Input } from "../../problem/model/value.ts";
import { isInteger } from "../../problem/types/shared/inspect.ts";
import type { CaseRule } from "../cases/case-rule.ts";
import { inputByRule } from "../cases/generated-inputs.ts";
import { profileOf } from "../cases/profile.ts";
import { stressRule } from "../cases/suite-rules.ts";
import { validRepair } from "../shrink/repair.ts";
import type { Constants } from "./constants.ts";
import type { Corpus } from "./corpus.ts";
import type { Mutation } from "./mutate.ts";
import { SMALL_MUTATIONS, shorten, trim } from "./mutate.ts";
import { PLANTINGS, plantText } from "./plant.ts";
import { barelyReach, crowd, deriveNumber, rescale, shareFactor } from "./renumber.ts";
import { lengthenAnyhow, stripe } from "./stretch.ts";
import { anyMagnitude, subjectOf } from "./subject.ts";

/** What a strategy works from. */
export interface Attempt {
  problem: Problem;
  random: Random;
  corpus: Corpus;
  /** How many elements an input may have. */
  room: number;
}

/** One way of looking for a failing input. */
export interface Strategy {
  name: string;
  /** Its share of a search by the clock, where that is more than one. */
  weight?: number;
  /** A valid input, or undefined if this try came to nothing. */
  make(attempt: Attempt): Input | undefined;
}

/** Applies the edits in turn to an input of the corpus. The first has to hold; a later one that does not is left out. */
function edited({ problem, random, corpus }: Attempt, edits: Mutation[]): Input | undefined {
  let input = corpus.pick(random);
  for (const edit of random.bool(problem.task.kind === "class" ? 0.6 : 0.4) ? [trim, ...edits] : edits) {
    const changed = input && edit(subjectOf(problem, random, input));
    const valid = changed && validRepair(problem, changed, true);
    if (!valid && edit === edits[0]) return undefined;
    input = valid ?? input;
  }
  return input;
}

function fresh({ problem, random }: Attempt, scale?: number): Input | undefined {
  const small = stressRule(problem, 0, random);
  const style = (): Style => ({
    ...randomStyle(random, scale ?? 1),
    fill: random.bool(0.7) ? "full" : "most",
    order: random.pick(["random", "random", "random", "runs", "sorted", "reversed"] as const),
  });
  const rule: CaseRule =
    scale === undefined ? small : small.family ? { ...small, scale } : { name: small.name, scale, style };
  const input = inputByRule(problem, rule, random);
  return input instanceof Rejection ? undefined : input;
}

function thenEdited({ problem, random }: Attempt, input: Input | undefined, edit: Mutation): Input | undefined {
  const changed = input && edit(subjectOf(problem, random, input));
  return (changed && validRepair(problem, changed, true)) || input;
}

const sometimes = (random: Random, edit: Mutation): Mutation[] => (random.bool() ? [edit] : []);

/** Those that do not depend on the solution. */
export function generalStrategies(problem: Problem): Strategy[] {
  const { maxScale, hasCollections } = profileOf(problem);
  const types = problem.task.kind === "function" ? caseParams(problem.task).map(({ type }) => type) : [];
  const hasSums = types.some(isInteger) && types.some(({ items }) => items && isInteger(items));
  const large = (attempt: Attempt): Input | undefined => {
    const { random, room } = attempt;
    const most = hasCollections ? Math.min(maxScale, room) : maxScale;
    const input = fresh(
      attempt,
      most === maxScale && random.bool(0.1) ? most : anyMagnitude(random, Math.min(10, most), most),
    );
    return random.bool(0.3) ? thenEdited(attempt, input, random.pick([shorten, ...SMALL_MUTATIONS])) : input;
  };
  const editing = (name: string, edits: (attempt: Attempt) => Mutation[]): Strategy => ({
    name,
    make: (attempt) => edited(attempt, edits(attempt)),
  });
  return [
    { name: "fresh", weight: 3, make: (attempt) => fresh(attempt) },
    editing("edited", ({ random }) => random.list(random.pick([1, 1, 2, 3, 6]), () => random.pick(SMALL_MUTATIONS))),
    editing("scaled", ({ random }) => [rescale, ...sometimes(random, random.pick([deriveNumber, ...SMALL_MUTATIONS]))]),
    editing("near-equal", ({ random }) => [
      crowd,
      ...(random.bool(0.8) ? [deriveNumber] : []),
      ...(random.bool(0.3) ? [random.pick(SMALL_MUTATIONS)] : []),
    ]),
    ...(hasSums ? [editing("awkward-sum", ({ random }) => [random.bool() ? shareFactor : barelyReach])] : []),
    editing("stretched", ({ random, room }) => [
      (subject) => lengthenAnyhow(subject, room),
      ...(random.bool(0.3) ? [random.pick([rescale, deriveNumber, ...SMALL_MUTATIONS])] : []),
    ]),
    { name: "large", make: large },
  ];
}

/** Those that aim at the solution's constants: as values and differences, and as lengths. */
export function aimedStrategies(problem: Problem, { numbers, strings }: Constants): Strategy[] {
  const { maxScale, hasCollections, bounds } = profileOf(problem);
  const tops = bounds.flatMap(({ range: { high } }) => (high.names.length === 0 ? [Number(high.evaluate({}))] : []));
  // One that is just above a bound of the problem's is the size of a table, and no limit.
  const isLimit = (length: number): boolean =>
    Number.isInteger(length) && length > 4 && !tops.some((top) => length >= top && length <= top + 20);
  const lengths = hasCollections
    ? numbers.map(Math.abs).filter((length) => isLimit(length) && length <= 3 * maxScale)
    : [];
  const planted = ({ random }: Attempt): Mutation[] => {
    const plant: Mutation = (subject) => random.pick(PLANTINGS)(subject, random.pick(numbers));
    return [
      plant,
      ...(random.bool(0.4)
        ? [random.pick([plant, plant, deriveNumber, deriveNumber, deriveNumber, ...SMALL_MUTATIONS])]
        : []),
    ];
  };
  const atLength = (attempt: Attempt): Input | undefined => {
    const { random } = attempt;
    const limit = random.pick(lengths);
    const length = limit + random.pick([0, 1, 1, 2, 2, random.int(3, 3 + limit)]);
    const room = Math.max(attempt.room, 5 * length);
    // A count of steps may be reached by several collections together.
    if (limit > maxScale) return thenEdited(attempt, fresh(attempt, maxScale), shorten);
    if (random.bool(0.12)) return fresh(attempt, Math.min(maxScale, length));
    const isStride = problem.task.kind === "function" && 8 * limit < maxScale && random.bool(0.06);
    if (!isStride) return edited(attempt, [(subject) => lengthenAnyhow(subject, room, length)]);
    const long = fresh(attempt, anyMagnitude(random, 8 * limit, Math.min(maxScale, Math.max(attempt.room, 8 * limit))));
    return thenEdited(attempt, long, (subject) => stripe(subject, limit));
  };
  const texts = (attempt: Attempt): Input | undefined =>
    edited(
      attempt,
      attempt.random.list(
        attempt.random.int(1, 2),
        () => (subject) => plantText(subject, attempt.random.pick(strings)),
      ),
    );
  return [
    ...(numbers.length > 0
      ? [{ name: "constant", make: (attempt: Attempt) => edited(attempt, planted(attempt)) }]
      : []),
    ...(lengths.length > 0
      ? [{ name: "constant-length", weight: lengths.some((length) => length > 500) ? 4 : 1, make: atLength }]
      : []),
    ...(strings.length > 0 ? [{ name: "constant-text", make: texts }] : []),
  ];
}
