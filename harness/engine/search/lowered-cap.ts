import { clamp } from "../../problem/model/constraint.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { decodeInput } from "../../problem/types/payload.ts";
import { applyEdits } from "../../runtime/languages/edits.ts";
import { foldedNumbers } from "../../runtime/languages/literals.ts";
import { withParser } from "../../runtime/languages/parser.ts";
import type { Runner } from "../judge/runner.ts";
import type { Solution } from "../judge/solution.ts";
import type { Attempt } from "./attempt.ts";
import type { Explorer, Trial } from "./explorer.ts";
import { sizeOfMask } from "./numbers.ts";
import type { Recipe } from "./recipe.ts";
import { followRecipe, fullSizeOf, newRecipe, sizeForLimit } from "./recipe.ts";
import type { Seen } from "./records.ts";
import { variedTape } from "./tape.ts";

/**
 * An input that overruns a cap of 65,536 is too long to find by trying. So the cap is lowered in a copy of the solution,
 * where thousands of short inputs can be tried, and a recipe that breaks the copy is followed again at the true scale.
 */

/** Short enough to be cheap, and too long to be reached by chance or to pass below the code's other constants. */
const LOWERED = 32;
const MAX_SIZE = 3000;
const FEW_LEADS = 12;
const MAX_LEADS = 300;

/** The limits that only a long input can reach, largest first. */
export function capsAmong(limits: number[]): number[] {
  return [...new Set(limits.filter((limit) => limit >= 200).map(sizeOfMask))].sort((a, b) => b - a);
}

/** The source with the cap, and its near neighbours, made small. Undefined if no number in it is the cap. */
export function withLoweredCap({ language, source }: Solution, cap: number): Promise<string | undefined> {
  return withParser(language.outliner.grammar, (parse) => {
    const edits = foldedNumbers(parse(source.text))
      .filter(({ value }) => Math.abs(value - cap) <= 2)
      .map(({ value, start, end }) => ({ start, end, text: `(${LOWERED + value - cap})` }));
    return edits.length > 0 ? applyEdits(source.text, edits) : undefined;
  });
}

/** One explorer looks for recipes that break the copy, and the other follows them on the plain file. */
export function loweredCapExplorers(problem: Problem, cap: number, runner: Runner): Explorer[] {
  const fullSize = fullSizeOf(problem);
  // An input that needs more than this to break the copy would be past the problem's limits at the true scale.
  const largest = clamp(Math.ceil((LOWERED * fullSize) / cap), LOWERED + 12, MAX_SIZE);
  // The recipes that have broken the copy, with the inputs that they made.
  const leads: { recipe: Recipe; payload: string; uses: number }[] = [];
  /** Some ways of breaking the copy are far easier than others, and need not be the ones that hold at the true scale. */
  const pickLead = (random: Random): (typeof leads)[number] => {
    const { method } = random.pick(leads).recipe;
    const patterned = leads.filter(({ recipe }) => recipe.method === "patterned");
    const kind = method !== "patterned" && patterned.length > 0 && random.bool(0.6) ? patterned : leads;
    return random.list(4, () => random.pick(kind)).reduce((a, b) => (b.uses < a.uses ? b : a));
  };
  const tryOnCopy = (attempt: Attempt): Trial | undefined => {
    const { random } = attempt;
    const size = sizeForLimit(problem, random, LOWERED, largest);
    const known =
      leads.length > 0 && leads.length < FEW_LEADS && random.bool(0.2) ? pickLead(random).recipe : undefined;
    // The generators' own inputs are in the suite at full size already.
    const method = random.bool(0.75) ? "patterned" : "stretched";
    const recipe = known
      ? { ...known, size: Math.min(size, known.size), tape: variedTape(known.tape, random) }
      : newRecipe(attempt, { method, size, limit: LOWERED, constants: [LOWERED], reduction: cap / LOWERED });
    const input = followRecipe(attempt, recipe);
    const learn = ({ fault, found }: Seen): void => {
      if (fault)
        leads[leads.length < MAX_LEADS ? leads.length : random.int(0, MAX_LEADS - 1)] = {
          recipe,
          payload: found.payload,
          uses: 0,
        };
    };
    return input && { input, learn };
  };
  const tryAtTrueScale = (attempt: Attempt): Trial | undefined => {
    const { random } = attempt;
    const lead = pickLead(random);
    const { recipe } = lead;
    const inProportion = Math.ceil((cap * recipe.size) / LOWERED);
    lead.uses++;
    const sizes = [inProportion, inProportion, cap + recipe.size - LOWERED, sizeForLimit(problem, random, cap)];
    const size = Math.min(fullSize, random.pick(sizes));
    const scaled = { size, limit: Math.min(cap, size - 2), constants: [cap], reduction: 1 };
    const base = lead.uses > 1 && random.bool() ? decodeInput(problem.task, lead.payload) : undefined;
    const input = followRecipe(
      attempt,
      base
        ? newRecipe(attempt, { ...scaled, method: "stretched", base })
        : { ...recipe, ...scaled, tape: [...recipe.tape] },
    );
    return input && { input };
  };
  return [
    { name: `lowered-${cap}`, weight: 4, room: 400, copy: { runner, isFaithful: false }, next: tryOnCopy },
    { name: "constant-length", weight: 8, room: 400, isWaiting: () => leads.length === 0, next: tryAtTrueScale },
  ];
}
