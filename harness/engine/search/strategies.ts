import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { allParams, caseParams } from "../../problem/model/task.ts";
import type { Input } from "../../problem/model/value.ts";
import { isInteger, nestedTypes } from "../../problem/types/shared/inspect.ts";
import { profileOf } from "../cases/profile.ts";
import type { Attempt } from "./attempt.ts";
import { editedInput, freshInput, thenEdited } from "./attempt.ts";
import { twinFinder } from "./collisions.ts";
import type { Constants } from "./constants.ts";
import type { Mutation } from "./mutate.ts";
import { SMALL_MUTATIONS } from "./mutate.ts";
import { PLANTINGS, plantText } from "./plant.ts";
import { plantTwins } from "./plant-twins.ts";
import type { Recipe } from "./recipe.ts";
import { followIfPromising, fullSizeOf, newRecipe, sizeForLimit } from "./recipe.ts";
import { barelyReach, crowd, deriveNumber, nearRoundNumber, rescale, shareFactor } from "./renumber.ts";
import { lengthenAnyhow, lengthWithin, stripe } from "./stretch.ts";
import { anyMagnitude } from "./subject.ts";

/** One way of looking for a failing input. */
export interface Strategy {
  name: string;
  /** Its share of a search by the clock, where that is more than one. */
  weight?: number;
  /** Its inputs are as long as the room allows, so a search by the clock gives it that share for each of several rooms. */
  fillsRoom?: boolean;
  /** It follows recipes of this kind, which a search by the clock can then learn from. */
  method?: Recipe["method"];
  /** A valid input, or undefined if this try came to nothing. */
  make(attempt: Attempt): Input | undefined;
}

const sometimes = (random: Random, edit: Mutation): Mutation[] => (random.bool() ? [edit] : []);

/** A recipe at a size near the room, whose runs may be of any length. */
export function recipeForRoom(attempt: Attempt, constants: number[], method?: Recipe["method"]): Recipe {
  const { problem, random, room } = attempt;
  const most = Math.min(room, fullSizeOf(problem));
  const size = random.bool(most < room ? 0.65 : 0.15) ? most : anyMagnitude(random, Math.max(3, most / 15), most);
  return newRecipe(attempt, {
    size,
    limit: Math.max(2, lengthWithin(random, size)),
    constants,
    ...(method && { method }),
  });
}

/** Those that do not depend on the solution. */
export function generalStrategies(problem: Problem): Strategy[] {
  const { maxScale, hasCollections } = profileOf(problem);
  const types = problem.task.kind === "function" ? caseParams(problem.task).map(({ type }) => type) : [];
  const hasSums = types.some(isInteger) && types.some(({ items }) => items && isInteger(items));
  const editing = (name: string, edits: (attempt: Attempt) => Mutation[]): Strategy => ({
    name,
    make: (attempt) => editedInput(attempt, edits(attempt)),
  });
  const following = (name: string, method: Recipe["method"], weight: number): Strategy => ({
    name,
    method,
    weight,
    fillsRoom: true,
    make: (attempt) => followIfPromising(attempt, recipeForRoom(attempt, [], method)),
  });
  const small: Strategy[] = [
    { name: "fresh", weight: 12, make: ({ random }) => freshInput(problem, random) },
    {
      ...editing("edited", ({ random }) =>
        random.list(random.pick([1, 1, 2, 3, 6]), () => random.pick(SMALL_MUTATIONS)),
      ),
      weight: 2,
    },
    editing("scaled", ({ random }) => [rescale, ...sometimes(random, random.pick([deriveNumber, ...SMALL_MUTATIONS]))]),
    editing("near-equal", ({ random }) => [
      crowd,
      ...(random.bool(0.8) ? [deriveNumber] : []),
      ...(random.bool(0.3) ? [random.pick(SMALL_MUTATIONS)] : []),
    ]),
    ...(hasSums ? [editing("awkward-sum", ({ random }) => [random.bool() ? shareFactor : barelyReach])] : []),
  ];
  if (!hasCollections) {
    const large = ({ random }: Attempt): Input | undefined =>
      freshInput(problem, random, random.bool(0.1) ? maxScale : anyMagnitude(random, Math.min(10, maxScale), maxScale));
    return [...small, { name: "large", make: large }, editing("round", () => [nearRoundNumber])];
  }
  const stretched = editing("stretched", ({ random, room }) => [
    (subject) => lengthenAnyhow(subject, room),
    ...(random.bool(0.3) ? [random.pick([rescale, deriveNumber, ...SMALL_MUTATIONS])] : []),
  ]);
  return [
    ...small,
    { ...stretched, fillsRoom: true, weight: 0.6 },
    following("large", "generated", 1),
    following("patterned", "patterned", 2),
  ];
}

/** The constants that could be a cap on a length, a depth or a count of steps. */
export function limitsAmong(problem: Problem, numbers: number[]): number[] {
  const { hasCollections, bounds } = profileOf(problem);
  const tops = bounds.flatMap(({ range: { high } }) => (high.names.length === 0 ? [Number(high.evaluate({}))] : []));
  // One that is just above a bound of the problem's is the size of a table, and no limit.
  const isLimit = (length: number): boolean =>
    Number.isInteger(length) && length > 4 && !tops.some((top) => length >= top && length <= top + 20);
  return hasCollections
    ? numbers.map(Math.abs).filter((length) => isLimit(length) && length <= 5 * fullSizeOf(problem))
    : [];
}

function atLength(attempt: Attempt, limit: number, constants: number[]): Input | undefined {
  const { problem, random } = attempt;
  const { maxScale } = profileOf(problem);
  if (problem.task.kind === "function" && 8 * limit < maxScale && random.bool(0.04)) {
    const scale = anyMagnitude(random, 8 * limit, Math.min(maxScale, Math.max(attempt.room, 8 * limit)));
    return thenEdited(attempt, freshInput(problem, random, scale), (subject) => stripe(subject, limit));
  }
  const size = sizeForLimit(problem, random, limit);
  // A count of steps may be reached by several collections together, though no one run can be that long.
  if (limit >= size) return followIfPromising(attempt, recipeForRoom({ ...attempt, room: 2 * size }, constants));
  const method = random.pick([
    "stretched",
    "stretched",
    "stretched",
    "patterned",
    "patterned",
    "patterned",
    "generated",
  ] as const);
  return followIfPromising(attempt, newRecipe(attempt, { method, size, limit, constants }));
}

export const holdsText = ({ task }: Problem): boolean =>
  allParams(task).some(({ type }) => nestedTypes(type).some(({ definition }) => definition.layout === "text"));

/** Those that aim at the solution's constants: as values and differences, as lengths, and as parts of a hash. */
export function aimedStrategies(problem: Problem, { numbers, strings }: Constants): Strategy[] {
  const lengths = limitsAmong(problem, numbers);
  const findTwins = twinFinder(numbers);
  const planted = ({ random }: Attempt): Mutation[] => {
    const plant: Mutation = (subject) => random.pick(PLANTINGS)(subject, random.pick(numbers), random.pick(numbers));
    const next = random.pick([plant, plant, deriveNumber, deriveNumber, deriveNumber, ...SMALL_MUTATIONS]);
    return random.bool(0.4) ? [plant, next] : [plant];
  };
  const texts = ({ random }: Attempt): Mutation[] =>
    random.list(random.int(1, 2), () => (subject) => plantText(subject, random.pick(strings)));
  const hasText = holdsText(problem);
  const strategies: (Strategy | false)[] = [
    numbers.length > 0 && { name: "constant", weight: 3, make: (attempt) => editedInput(attempt, planted(attempt)) },
    lengths.length > 0 && {
      name: "constant-length",
      weight: lengths.some((length) => length > 16) ? 6 : 2,
      make(attempt) {
        // Each gets about the same work, so a short one is tried more often.
        const chances = lengths.map((length) => -Math.log(1 - attempt.random()) * Math.sqrt(length + 50));
        return atLength(attempt, lengths[chances.indexOf(Math.min(...chances))] as number, numbers);
      },
    },
    strings.length > 0 && hasText && { name: "constant-text", make: (attempt) => editedInput(attempt, texts(attempt)) },
    (hasText || numbers.length > 0) &&
      profileOf(problem).hasCollections && {
        name: "colliding",
        weight: hasText ? 2 : 0.5,
        make: (attempt) => editedInput(attempt, [(subject) => plantTwins(subject, findTwins)]),
      },
  ];
  return strategies.filter((strategy) => strategy !== false);
}
