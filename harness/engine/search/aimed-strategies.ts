import type { Problem } from "../../problem/model/problem.ts";
import { allParams } from "../../problem/model/task.ts";
import type { Input } from "../../problem/model/value.ts";
import { nestedTypes } from "../../problem/types/shared/inspect.ts";
import { profileOf } from "../cases/profile.ts";
import type { Attempt } from "./attempt.ts";
import { editedInput, thenEdited } from "./attempt.ts";
import { collisionFinder } from "./collisions.ts";
import type { Constants } from "./constants.ts";
import { freshInput } from "./fresh.ts";
import type { Mutation } from "./mutate.ts";
import { SMALL_MUTATIONS } from "./mutate.ts";
import { anyMagnitude } from "./numbers.ts";
import { plantOneOf, plantText } from "./plant.ts";
import { plantCollision } from "./plant-collision.ts";
import { followIfPromising, fullSizeOf, newRecipe, sizeForLimit } from "./recipe.ts";
import { deriveNumber } from "./renumber.ts";
import type { Strategy } from "./strategies.ts";
import { recipeForRoom } from "./strategies.ts";
import { stripe } from "./stretch.ts";

/** The strategies that depend on the constants in the solution's source. */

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

/** An input in which a run, a period, a depth or the whole is as long as `limit`, or just longer. */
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

/** They use the constants as values and differences, as lengths, and as parts of a hash. */
export function aimedStrategies(problem: Problem, { numbers, strings }: Constants): Strategy[] {
  const lengths = limitsAmong(problem, numbers);
  const findCollision = collisionFinder(numbers);
  const planted = ({ random }: Attempt): Mutation[] => {
    const plant = plantOneOf(numbers);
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
        // A weighted choice, in which the lowest draw wins. It favours short lengths, since their inputs cost less.
        const chances = lengths.map((length) => -Math.log(1 - attempt.random()) * Math.sqrt(length + 50));
        return atLength(attempt, lengths[chances.indexOf(Math.min(...chances))] as number, numbers);
      },
    },
    strings.length > 0 && hasText && { name: "constant-text", make: (attempt) => editedInput(attempt, texts(attempt)) },
    (hasText || numbers.length > 0) &&
      profileOf(problem).hasCollections && {
        name: "colliding",
        weight: hasText ? 2 : 0.5,
        make: (attempt) => editedInput(attempt, [(subject) => plantCollision(subject, findCollision)]),
      },
  ];
  return strategies.filter((strategy) => strategy !== false);
}
