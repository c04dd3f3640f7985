import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { caseParams } from "../../problem/model/task.ts";
import type { Input } from "../../problem/model/value.ts";
import { isInteger } from "../../problem/types/shared/inspect.ts";
import { profileOf } from "../cases/profile.ts";
import type { Attempt } from "./attempt.ts";
import { editedInput } from "./attempt.ts";
import { freshInput } from "./fresh.ts";
import type { Mutation } from "./mutate.ts";
import { SMALL_MUTATIONS } from "./mutate.ts";
import { anyMagnitude } from "./numbers.ts";
import type { Recipe } from "./recipe.ts";
import { followIfPromising, fullSizeOf, newRecipe } from "./recipe.ts";
import { barelyReach, deriveNumber, nearlyEqual, nearRoundNumber, rescale, shareFactor } from "./renumber.ts";
import { lengthenAnyhow, lengthWithin } from "./stretch.ts";

/** One way of looking for a failing input. */
export interface Strategy {
  name: string;
  /** Its share of a search by the clock. The default is 1. */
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

/** The strategies that do not depend on the solution. */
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
      nearlyEqual,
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
