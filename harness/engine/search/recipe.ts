import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { allParams } from "../../problem/model/task.ts";
import type { Input } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { isCollection } from "../../problem/types/shared/inspect.ts";
import { profileOf } from "../cases/profile.ts";
import { validRepair } from "../shrink/repair.ts";
import type { Attempt } from "./attempt.ts";
import { editedInput, thenEdited } from "./attempt.ts";
import { farEdits } from "./far-edits.ts";
import { freshInput } from "./fresh.ts";
import { shorten } from "./mutate.ts";
import { anyMagnitude } from "./numbers.ts";
import { isGrid } from "./patterns/grid.ts";
import { patternedInput } from "./patterns/patterned.ts";
import { tupleWidth } from "./patterns/tuples.ts";
import { rescale } from "./renumber.ts";
import { lengthenAnyhow } from "./stretch.ts";
import { subjectOf } from "./subject.ts";
import type { Tape } from "./tape.ts";
import { tapedRandom } from "./tape.ts";

/** How a long input was made, so that it can be made again larger, or slightly otherwise. */
export interface Recipe {
  method: "patterned" | "generated" | "stretched";
  tape: Tape;
  /** The input that is stretched. */
  base?: Input | undefined;
  size: number;
  /** This and the next two are as in a `Sketch`. */
  limit: number;
  constants: number[];
  reduction?: number | undefined;
}

export const MAX_ROOM = 400_000;
const TRIAL_SIZE = 24;

const hasGrid = ({ task }: Problem): boolean => allParams(task).some(({ type }) => isGrid(type));

/** The size from which a recipe makes inputs that are as large as the spec allows. */
export function fullSizeOf(problem: Problem): number {
  const { maxScale, hasCollections } = profileOf(problem);
  const holdsRows = (type: ValueType): boolean => !!type.items && isCollection(type.items) && !tupleWidth(type.items);
  const isText = (type: ValueType): boolean => problem.task.kind === "class" && isCollection(type) && !tupleWidth(type);
  const isNested = allParams(problem.task).some(({ type }) => holdsRows(type) || isText(type));
  const size = hasGrid(problem) ? maxScale ** 2 : isNested ? maxScale * Math.min(25, maxScale) : maxScale;
  return hasCollections ? Math.min(MAX_ROOM, size) : 1;
}

/** From a family or the generators, and then perhaps spoilt in a place or two. */
function generated({ problem, random: noise }: Attempt, { size, limit }: Recipe, random: Random): Input | undefined {
  const { maxScale } = profileOf(problem);
  const scale = Math.min(maxScale, hasGrid(problem) ? Math.ceil(Math.sqrt(size)) : size);
  let input = freshInput(problem, random, scale, noise);
  for (let edits = random.pick([0, 0, 1, 1, 2]); edits > 0; edits--)
    input = thenEdited({ problem, random }, input, random.pick([...farEdits(limit), shorten, rescale]));
  return input;
}

export function followRecipe(attempt: Attempt, recipe: Recipe): Input | undefined {
  const { problem, random: noise } = attempt;
  const { method, base, size, limit, constants, reduction } = recipe;
  const random = tapedRandom(recipe.tape, noise);
  if (method === "patterned") return patternedInput({ problem, random, noise, size, limit, constants, reduction });
  if (method === "generated") return generated(attempt, recipe, random);
  const run = limit + random.pick([0, 1, 1, 2, 2, random.int(3, 3 + limit)]);
  const stretched = base && lengthenAnyhow(subjectOf(problem, random, base), Math.max(size, 5 * run) + 1000, run);
  return stretched && validRepair(problem, stretched, true);
}

export function newRecipe(
  attempt: Attempt,
  given: Pick<Recipe, "size" | "limit" | "constants"> & Partial<Recipe>,
): Recipe {
  const { random } = attempt;
  const method =
    given.method ?? random.pick(["patterned", "patterned", "patterned", "generated", "stretched"] as const);
  const base = method === "stretched" ? (given.base ?? editedInput(attempt, [])) : undefined;
  return { ...given, method, base, tape: [] };
}

/** A pattern that the spec refuses is mostly refused at every size, so a large one is first tried small, where that is cheap. */
export function followIfPromising(attempt: Attempt, recipe: Recipe): Input | undefined {
  const { method, size, limit } = recipe;
  const trial = { ...recipe, size: TRIAL_SIZE, limit: Math.ceil((TRIAL_SIZE * Math.min(limit, size)) / size) };
  const isRefused = method === "patterned" && size > 20 * TRIAL_SIZE && !followRecipe(attempt, trial);
  return isRefused ? undefined : followRecipe(attempt, recipe);
}

/** A size at which a run as long as the limit has something round it, or at which a count of steps may reach it. */
export function sizeForLimit(problem: Problem, random: Random, limit: number, fullSize = fullSizeOf(problem)): number {
  // Rounds and queues go with a grid's side, and the depth of a bush or of a halving with the logarithm.
  if (hasGrid(problem) && random.bool()) return Math.min(fullSize, (2 * limit) ** 2);
  if (2 ** limit < fullSize && random.bool(0.1)) return Math.min(fullSize, Math.round(2 ** limit * random.float(1, 4)));
  const sizes = [
    limit + random.int(1, 6),
    limit + random.int(4, 12),
    2 * limit + random.int(2, 12),
    anyMagnitude(random, limit, 8 * limit),
  ];
  return Math.min(
    fullSize,
    random.bool(0.9) ? random.pick(sizes) : anyMagnitude(random, limit, Math.min(fullSize, limit ** 2)),
  );
}
