import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { type Pin, randomStyle, type Style } from "../../problem/model/style.ts";
import { allParams } from "../../problem/model/task.ts";
import { isCollection } from "../../problem/types/shared/inspect.ts";
import { type CaseRule, SMALL_SCALE, styled } from "./case-rule.ts";
import { familyNames } from "./family.ts";
import { type Profile, profileOf } from "./profile.ts";
import { targetedRules } from "./targeted-rules.ts";

const SMALL_RANDOM_SCALES: [scale: number, count: number][] = [
  [3, 30],
  [4, 40],
  [6, 45],
  [9, 35],
  [14, 25],
  [24, 15],
  [45, 10],
  [100, 6],
];
const FAMILY_SIZES = [1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 11, 13, 16, 20, 30, 50, 100];

/** 300, 1,000, 3,000 and so on, short of full size. */
function middleScales(maxScale: number): number[] {
  const scales: number[] = [];
  for (let power = 100; power < maxScale; power *= 10) scales.push(3 * power, 10 * power);
  return scales.filter((scale) => scale * 2 <= maxScale);
}

function shapes(prefix: string, scale: number): CaseRule[] {
  return [
    styled(`${prefix}-all-low`, scale, { values: "low" }),
    styled(`${prefix}-all-high`, scale, { values: "high" }),
    styled(`${prefix}-sorted`, scale, { order: "sorted" }),
    styled(`${prefix}-reversed`, scale, { order: "reversed" }),
  ];
}

function smallBoundaries({ bounds, sizes, lengths, maxScale }: Profile): CaseRule[] {
  const scale = Math.min(SMALL_SCALE, maxScale);
  const hasLooseSizes = sizes.size > lengths.size;
  const pins = bounds.flatMap(({ name, range, grows }) => {
    const ends: Pin[] = grows ? ["low", "above-low"] : ["low", "above-low", "below-high", "high"];
    return ends.flatMap((pin) => {
      const changes = { pins: new Map([[range, pin]]) };
      const plain = [
        styled(`${name}-${pin}`, scale, changes),
        styled(`${name}-${pin}-narrow`, scale, { ...changes, values: "narrow" }),
      ];
      return hasLooseSizes && !pin.includes("-")
        ? [...plain, styled(`${name}-${pin}-sparse`, scale, { ...changes, sparse: true })]
        : plain;
    });
  });
  const extremes = [1, 2, 3, 5, 8].flatMap((size) => [
    ...shapes(`size-${size}`, size),
    styled(`size-${size}-all-equal`, size, { order: "equal" }),
    ...[1, 2, 3].map((index) => styled(`size-${size}-edges-${index}`, size, { values: "edges" })),
  ]);
  const sparse = hasLooseSizes
    ? (["low", "high", "edges"] as const).map((values) =>
        styled(`sparse-all-${values}`, 1, { values, sparse: true, pins: lowLengths(bounds) }),
      )
    : [];
  return [...pins, ...extremes, ...sparse];
}

function lowLengths(bounds: Profile["bounds"]): Style["pins"] {
  return new Map(bounds.filter(({ grows }) => grows).map(({ range }) => [range, "low"]));
}

function growingRandom({ maxScale, hasCollections }: Profile): CaseRule[] {
  const middle = middleScales(maxScale).map((scale): [number, number] => [
    scale,
    hasCollections ? (scale <= 1000 ? 2 : 1) : 6,
  ]);
  const scales = [...SMALL_RANDOM_SCALES, ...middle].flatMap(([scale, count]) =>
    new Array<number>(count).fill(Math.min(scale, maxScale)),
  );
  return scales.map((scale, index) => ({
    name: `random-${index + 1}`,
    scale,
    style: (random) => ({ ...randomStyle(random, scale), ...(scale > 100 && { fill: "most" }) }),
  }));
}

function familyRules(problem: Problem, sizes: number[], label = ""): CaseRule[] {
  return sizes.flatMap((scale, index) =>
    familyNames(problem).map((family) => ({ name: `${family}-${label}${index + 1}`, scale, family })),
  );
}

/** Each group gets cases at its own bounds, so that its points mean that the solution copes with them. */
function groupTops(problem: Problem, { maxScale }: Profile): CaseRule[] {
  return problem.groups.flatMap(({ name, upTo: caps }) => {
    if (Object.keys(caps).length === 0) return [];
    const scale = Math.min(maxScale, Math.max(...Object.values(caps)));
    const sizes = [Math.max(1, Math.min(scale, ...Object.values(caps)))];
    return [
      styled(`${name}-top`, scale, { caps }),
      styled(`${name}-top-narrow`, scale, { caps, values: "narrow", spread: 5 }),
      ...familyRules(problem, sizes, `${name}-`),
    ];
  });
}

function fullSize({ task }: Problem, { bounds, maxScale, hasCollections }: Profile): CaseRule[] {
  const growing = bounds.filter(({ grows }) => grows);
  // Order applies within a collection, so for calls with scalar arguments it would only add more random cases.
  const canBeOrdered = task.kind !== "class" || allParams(task).some(({ type }) => isCollection(type));
  const alone = growing.length > 1 ? growing : [];
  const count = hasCollections ? (maxScale <= 2000 ? 6 : 2) : 30;
  return [
    ...alone.map(({ name, range }) =>
      styled(`${name}-high`, Math.min(SMALL_SCALE, maxScale), { pins: new Map([[range, "high"]]) }),
    ),
    ...shapes("full", maxScale).filter(({ name }) => canBeOrdered || name.includes("-all-")),
    styled("full-narrow", maxScale, { values: "narrow", spread: 3 }),
    ...Array.from({ length: count }, (_, index) =>
      styled(`full-random-${index + 1}`, maxScale, {
        fill: index === 0 ? "full" : "most",
        values: index % 3 === 2 ? "magnitudes" : "wide",
      }),
    ),
  ];
}

/** In the order in which they run: small before large, so that the first failure is a readable one. */
export function suiteRules(problem: Problem): CaseRule[] {
  const profile = profileOf(problem);
  const { maxScale } = profile;
  const random = growingRandom(profile);
  const targeted = targetedRules(problem, profile);
  const isSmall = ({ scale }: CaseRule): boolean => scale <= 100;
  const middle = [
    ...random.filter((rule) => !isSmall(rule)),
    ...groupTops(problem, profile),
    ...targeted.filter((rule) => !isSmall(rule)),
    ...familyRules(
      problem,
      middleScales(maxScale).filter((scale) => scale <= 3000),
      "middle-",
    ),
  ];
  const fullCount = maxScale <= 2000 ? 3 : 1;
  return [
    ...smallBoundaries(profile),
    ...random.filter(isSmall),
    ...targeted.filter(isSmall),
    ...familyRules(
      problem,
      FAMILY_SIZES.map((size) => Math.min(size, maxScale)),
    ),
    ...middle.sort((a, b) => a.scale - b.scale),
    ...familyRules(problem, new Array<number>(fullCount).fill(maxScale), "full-"),
    ...fullSize(problem, profile),
  ];
}

/** The rule of the nth case of an endless stream, nearly all of them small. */
export function stressRule(problem: Problem, index: number, random: Random, familyShare = 0.5): CaseRule {
  const ceiling = random.pick([4, 4, 8, 8, 8, 16, 16, 16, 40, index % 8 === 0 ? 200 : 24]);
  const { maxScale, hasCollections } = profileOf(problem);
  const scale = Math.min(
    maxScale,
    hasCollections ? random.int(1, ceiling) : 2 ** random.int(1, maxScale.toString(2).length),
  );
  const families = familyNames(problem);
  const name = `stress-${index + 1}`;
  return families.length > 0 && random.bool(familyShare)
    ? { name, scale, family: random.pick(families) }
    : { name, scale, style: (own) => randomStyle(own, scale) };
}
