import type { Problem } from "../../problem/model/problem.ts";
import type { Input } from "../../problem/model/value.ts";
import { countElements } from "../../problem/model/value.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import type { Attempt } from "./attempt.ts";
import { editedInput, thenEdited } from "./attempt.ts";
import type { Copy, Explorer } from "./explorer.ts";
import { roomsFor } from "./explorer.ts";
import { farEdits } from "./far-edits.ts";
import { SMALL_MUTATIONS } from "./mutate.ts";
import { plantOneOf } from "./plant.ts";
import type { Recipe } from "./recipe.ts";
import { followIfPromising, fullSizeOf, newRecipe } from "./recipe.ts";
import type { Holder, Records } from "./records.ts";
import { deriveNumber, nearlyEqual, rescale } from "./renumber.ts";
import { recipeForRoom } from "./strategies.ts";
import { variedTape } from "./tape.ts";

/**
 * Looks for inputs that take some measure, such as a loop's count of rounds, higher than before. Each size has its own
 * records. An input that holds one is varied, edited, and made again at the next size, so the many tries that a rare form
 * needs are spent where inputs are cheap.
 */

const WEIGHT = 2.5;

type Move = (attempt: Attempt) => { input: Input | undefined; recipe?: Recipe } | undefined;

const following = (attempt: Attempt, recipe: Recipe): ReturnType<Move> => ({
  input: followIfPromising(attempt, recipe),
  recipe,
});

/** The same kind of input, as large as the room allows. */
function grown(attempt: Attempt, holder: Holder | undefined, constants: number[]): ReturnType<Move> {
  if (!holder) return undefined;
  holder.isGrown = true;
  const { problem, room } = attempt;
  const { recipe, payload } = holder;
  const size = Math.min(room, fullSizeOf(problem));
  if (!recipe) {
    const base = decodeInput(problem.task, payload);
    return following(attempt, newRecipe(attempt, { method: "stretched", base, size, limit: size >> 1, constants }));
  }
  const limit = Math.floor((recipe.limit * size) / recipe.size);
  return following(attempt, { ...recipe, size, limit, tape: [...recipe.tape] });
}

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
    const plant = plantOneOf(constants);
    const whole = [rescale, deriveNumber, nearlyEqual, ...(constants.length > 0 ? [plant, plant] : [])];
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
  const grow: Move = (attempt) =>
    grown(
      attempt,
      below?.pick(attempt.random, ({ isGrown }) => !isGrown),
      constants,
    );
  return below
    ? [start, vary, vary, vary, edit, edit, grow, grow, grow]
    : [start, start, start, vary, vary, edit, edit, edit];
}

/** With a probed copy it sees every branch, loop and comparison. Without one, only the time and the answer. */
export function guidedExplorers(
  problem: Problem,
  constants: number[],
  records: Records[],
  copy: Copy | undefined,
): Explorer[] {
  return roomsFor(problem).flatMap((room, at): Explorer[] => {
    const [own, below] = [records[at] as Records, records[at - 1]];
    const exploring = (moves: Move[]): Explorer => ({
      name: "guided",
      weight: WEIGHT,
      room,
      next(attempt) {
        const { input, recipe } = attempt.random.pick(moves)(attempt) ?? {};
        return input && { input, learn: (seen) => own.offer({ payload: seen.found.payload, recipe }, seen) };
      },
    });
    // Probes slow a large input down more than its few tries could repay.
    const general = { ...exploring(movesAt(own, below, constants)), copy: room > 5000 ? undefined : copy };
    // An input that is far slower than its like may be a worst case, which is not left to wait for its turn.
    const urgent = exploring([(attempt) => grown(attempt, below?.outlier(), constants)]);
    return at > 1 ? [general, { ...urgent, isWaiting: () => !below?.outlier() }] : [general];
  });
}
