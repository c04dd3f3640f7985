import type { Problem } from "../../problem/model/problem.ts";
import { allParams } from "../../problem/model/task.ts";
import { isCollection, isInteger, nestedTypes } from "../../problem/types/shared/inspect.ts";
import { type CaseRule, SMALL_SCALE, styled } from "./case-rule.ts";
import type { Profile } from "./profile.ts";

const RUN_SCALES = [3, 3, 3, 4, 4, 4, 5, 5, 6, 6, 8, 8, 12, 12, 20, 20, 40, 40, 100, 100, 300, 300, 1000, 1000];
/** Where a count that is kept in one or two bytes comes back to 0. */
const WRAPPING_COUNTS = [2 ** 8, 2 ** 16];

/** One collection runs out while the others hold only an end of their range, which a sentinel is then taken for. */
function lopsidedExtremes({ bounds, maxScale }: Profile): CaseRule[] {
  const growing = bounds.filter(({ grows }) => grows);
  return (growing.length > 1 ? growing : []).flatMap(({ name, range }) =>
    (["low", "high"] as const).map((values) =>
      styled(`${name}-low-all-${values}`, Math.min(SMALL_SCALE, maxScale), { values, pins: new Map([[range, "low"]]) }),
    ),
  );
}

/** For keys that join numbers with nothing between them. */
function lookalikes({ maxScale }: Profile): CaseRule[] {
  return Array.from({ length: 16 }, (_, index) =>
    styled(`ones-${index + 1}`, Math.min(2 + (index % 4), maxScale), { values: "ones" }),
  );
}

/** For shortcuts that judge a list by part of it, and for what must be remembered across a long dull stretch. */
function runs({ maxScale }: Profile): CaseRule[] {
  return [...RUN_SCALES, maxScale].map((scale, index) =>
    styled(`runs-${index + 1}`, Math.min(scale, maxScale), { order: "runs", values: index % 2 ? "narrow" : "edges" }),
  );
}

function wrappingCounts({ maxScale }: Profile): CaseRule[] {
  return WRAPPING_COUNTS.filter((count) => count <= maxScale).map((count) =>
    styled(`equal-${count}`, count, { values: "narrow", spread: 0 }),
  );
}

/** Random trees are shallow and chains never branch, so neither shows what goes wrong at a fork far down. */
function combs({ maxScale }: Profile): CaseRule[] {
  const scales = new Set([Math.min(300, maxScale), maxScale]);
  return [...scales].map((scale) => styled(`comb-${scale}`, scale, { tree: "comb" }));
}

/** A structure shows its bugs once it is full and its keys come round again, which takes many calls on few values. */
function crowdedCalls({ maxScale }: Profile): CaseRule[] {
  return Array.from({ length: 45 }, (_, index) => {
    const changes = { fill: "most", values: "narrow", anchor: "positive", spread: 2 + (index % 3) } as const;
    return styled(`crowded-${index + 1}`, Math.min(maxScale, 12 + index), changes);
  });
}

/** Inputs that chance hardly ever makes, each aimed at a kind of mistake that the params' types invite. */
export function targetedRules(problem: Problem, profile: Profile): CaseRule[] {
  const params = allParams(problem.task).map(({ type }) => type);
  const types = params.flatMap(nestedTypes);
  const isClass = problem.task.kind === "class";
  const hasSequence =
    !isClass && params.some((type) => isCollection(type) && !(type.items && isCollection(type.items)));
  const hasNumberLists = types.some(({ items }) => items && isInteger(items));
  return [
    ...lopsidedExtremes(profile),
    ...(hasNumberLists ? lookalikes(profile) : []),
    ...(hasSequence ? [...runs(profile), ...wrappingCounts(profile)] : []),
    ...(types.some(({ definition }) => definition.collection?.arrange) ? combs(profile) : []),
    ...(isClass ? crowdedCalls(profile) : []),
  ];
}
