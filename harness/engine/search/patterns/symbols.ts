import type { Scope } from "../../../problem/model/constraint.ts";
import { clamp } from "../../../problem/model/constraint.ts";
import type { Value } from "../../../problem/model/value.ts";
import type { ValueType } from "../../../problem/model/value-type.ts";
import { isInteger } from "../../../problem/types/shared/inspect.ts";
import { alphabetOf } from "../../../problem/types/shared/letters.ts";
import { lengthBounds } from "../../../problem/types/shared/sample-collection.ts";
import { freshSampler } from "../fresh.ts";
import { numberAs, rangeOf } from "../numbers.ts";
import type { Sketch } from "./sketch.ts";
import { awkwardPlace, nearLimit, sharedChoice } from "./sketch.ts";

/** The values of a type, numbered, so that any pattern of whole numbers can be made of them. */
export interface Symbols {
  bounds: [low: number, high: number];
  valueAt(index: number): Value;
  /** About how many elements each holds. */
  weight: number;
}

const listed = (values: Value[]): Symbols => ({
  bounds: [0, values.length - 1],
  valueAt: (index) => values[index] ?? null,
  weight: 1,
});

/** Words that are much alike: they share a long start or end, are runs of one letter, or differ from the next in one place. */
function wordsOf(sketch: Sketch, type: ValueType, scope: Scope): Symbols {
  const { random, noise, size } = sketch;
  const [shortest, longest] = lengthBounds(type, scope);
  const alphabet = alphabetOf(type, "");
  const wanted = random.pick([1, 2, 3, 4, 6, 10, nearLimit(sketch), nearLimit(sketch), size]);
  const length = clamp(Math.min(wanted, Math.max(10, size)), shortest, longest);
  const letters = random.pick([alphabet, alphabet, alphabet.slice(0, 2), alphabet.slice(-3), alphabet.toReversed()]);
  const base = letters.length;
  const first = letters[0] as string;
  const digits = clamp(Math.ceil(Math.log(size + 1) / Math.log(Math.max(2, base))), Math.min(1, length), length);
  const stem = random.pick([() => first.repeat(length), () => noise.string(length, letters.join(""))])();
  const place = Math.min(awkwardPlace(sketch, length), length - digits);
  const inStem = (numeral: string[]): string => stem.slice(0, place) + numeral.join("") + stem.slice(place + digits);
  const digitOf = (index: number, at: number): number => Math.floor(index / base ** (digits - 1 - at));
  const cut = (index: number): string => stem.slice(0, Math.max(shortest, 1 + (index % Math.max(1, length))));
  const spellings = [
    (index: number) => inStem(noise.list(digits, (at) => letters[digitOf(index, at) % base] as string)),
    (index: number) =>
      inStem(noise.list(digits, (at) => letters[(digitOf(index, at) - digitOf(index, at - 1)) % base] as string)),
    cut,
    (index: number) => cut(Math.floor(index / base)).slice(0, -1) + letters[index % base],
    // A ladder with no short cut: the places take turns to move on by a letter.
    (index: number) => noise.list(length, (at) => letters[Math.floor((index + at) / length) % base]).join(""),
    () => noise.string(length, letters.join("")),
  ];
  const [spell, known] = [random.pick(spellings), new Map<number, string>()];
  const valueAt = (index: number): string => known.get(index) ?? (known.set(index, spell(index)).get(index) as string);
  return { bounds: [0, Math.max(3, size)], valueAt, weight: Math.max(1, length / 4) };
}

export function symbolsOf(sketch: Sketch, type: ValueType, scope: Scope): Symbols {
  const { number, layout } = type.definition;
  if (type.oneOf) return listed(type.oneOf);
  if (number) {
    const [least, most] = rangeOf({ scope }, type);
    const { reduction = 1, limit } = sketch;
    const reduced = (end: number): number =>
      clamp(most - least < limit * reduction ? end : end / reduction, least, most);
    const [low, high] = [reduced(least), reduced(most)];
    const grain = isInteger(type) ? 1 : sketch.random.pick([1, 2, 10, 1000, 1e6]);
    const bounds: Symbols["bounds"] = [
      Math.ceil(Math.max(low * grain, -(2 ** 52))),
      Math.floor(Math.min(high * grain, 2 ** 52)),
    ];
    return { bounds, valueAt: (index) => numberAs(type, index / grain), weight: 1 };
  }
  if (layout === "letter" && !type.pattern) return listed(alphabetOf(type, ""));
  if (layout === "text" && !type.pattern) {
    const kind = `words ${type.length?.source} ${type.alphabet?.join("")}`;
    return sharedChoice(sketch, kind, () => wordsOf(sketch, type, scope));
  }
  const sample = freshSampler(sketch.problem, sketch.noise, type, scope, 4);
  return listed(sketch.noise.list(12, () => sample()));
}
