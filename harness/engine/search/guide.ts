import type { Problem } from "../../problem/model/problem.ts";
import type { Input } from "../../problem/model/value.ts";
import { countElements } from "../../problem/model/value.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import type { Attempt } from "./attempt.ts";
import { editedInput, thenEdited } from "./attempt.ts";
import type { Copy, Explorer } from "./explorer.ts";
import { roomsFor } from "./explorer.ts";
import { farEdits } from "./far-edits.ts";
import type { Mutation } from "./mutate.ts";
import { SMALL_MUTATIONS } from "./mutate.ts";
import { PLANTINGS } from "./plant.ts";
import type { Recipe } from "./recipe.ts";
import { followIfPromising, fullSizeOf, newRecipe } from "./recipe.ts";
import type { Records } from "./records.ts";
import { openRecords } from "./records.ts";
import { crowd, deriveNumber, rescale } from "./renumber.ts";
import { recipeForRoom } from "./strategies.ts";
import { variedTape } from "./tape.ts";

/**
 * Climbs towards every extreme at once. Each size has its own records, and what holds one is varied, edited, and made
 * again at the next size. So the many tries that a rare form needs are spent where inputs are cheap.
 */

const WEIGHT = 2.5;

type Move = (attempt: Attempt) => { input: Input | undefined; recipe?: Recipe } | undefined;

const following = (attempt: Attempt, recipe: Recipe): ReturnType<Move> => ({
  input: followIfPromising(attempt, recipe),
  recipe,
});

function movesAt(own: Records, below: Records | undefined, constants: number[]): Move[] {
  const start: Move = (attempt) =>
    !below && attempt.random.bool()
      ? { input: editedInput(attempt, [attempt.random.pick(SMALL_MUTATIONS)]) }
      : following(attempt, recipeForRoom(attempt, constants));
  const vary: Move = (attempt) => {
    const recipe = own.pick(attempt.random, (holder) => holder.recipe !== undefined)?.recipe;
    return recipe && following(attempt, { ...recipe, tape: variedTape(recipe.tape, attempt.random) });
  };
  const edit: Move = (attempt) => {
    const { problem, random, room } = attempt;
    const holder = own.pick(random);
    if (!holder) return undefined;
    const plant: Mutation = (subject) =>
      random.pick(PLANTINGS)(subject, random.pick(constants), random.pick(constants));
    const whole = [rescale, deriveNumber, crowd, ...(constants.length > 0 ? [plant, plant] : [])];
    const edits = [
      ...farEdits(random.pick([1, ...constants.map(Math.round)])),
      ...(room > 5000 ? [] : [...SMALL_MUTATIONS, ...SMALL_MUTATIONS, ...whole]),
    ];
    const before = decodeInput(problem.task, holder.payload);
    const input = random
      .list(random.pick([1, 1, 1, 2, 3]), () => random.pick(edits))
      .reduce<Input | undefined>((last, one) => thenEdited(attempt, last, one), before);
    return { input: input === before || countElements(input) > 4 * room ? undefined : input };
  };
  const grow: Move = (attempt) => {
    const { problem, random, room } = attempt;
    const holder = below?.pick(random, ({ isGrown }) => !isGrown);
    if (!holder) return undefined;
    holder.isGrown = true;
    const size = Math.min(room, fullSizeOf(problem));
    const { recipe, payload } = holder;
    if (!recipe) {
      const base = decodeInput(problem.task, payload);
      return following(attempt, newRecipe(attempt, { method: "stretched", base, size, limit: size >> 1, constants }));
    }
    const limit = Math.floor((recipe.limit * size) / recipe.size);
    return following(attempt, { ...recipe, size, limit, tape: [...recipe.tape] });
  };
  return below
    ? [start, vary, vary, vary, edit, edit, grow, grow, grow]
    : [start, start, start, vary, vary, edit, edit, edit];
}

/** With a probed copy it sees every branch, loop and comparison. Without one, only the time and the answer. */
export function guidedExplorers(problem: Problem, constants: number[], copy: Copy | undefined): Explorer[] {
  const rooms = roomsFor(problem);
  const records = rooms.map((_, at) => openRecords(constants, at === 0));
  return rooms.map((room, at) => {
    const own = records[at] as Records;
    const moves = movesAt(own, records[at - 1], constants);
    return {
      name: "guided",
      weight: WEIGHT,
      room,
      // Probes slow a large input down more than its few tries could repay.
      copy: room > 5000 ? undefined : copy,
      next(attempt) {
        const { input, recipe } = attempt.random.pick(moves)(attempt) ?? {};
        return input && { input, learn: (seen) => own.offer({ payload: seen.found.payload, recipe }, seen) };
      },
    };
  });
}
