import { clamp } from "../../problem/model/constraint.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import { isNumeric } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { isCollection, isInteger, nestedTypes } from "../../problem/types/shared/inspect.ts";
import { alphabetOf } from "../../problem/types/shared/letters.ts";
import type { Site } from "../shrink/sites.ts";
import { withValues } from "../shrink/sites.ts";
import type { Mutation } from "./mutate.ts";
import { numberAs, rangeOf, shifted, sizeOfMask, withNumbers } from "./numbers.ts";
import { withPositions } from "./rearrange.ts";
import { nearlyEqual } from "./renumber.ts";
import { positionsUpTo } from "./rows.ts";
import type { Subject } from "./subject.ts";
import { pickCollection, pickSite } from "./subject.ts";

/** Edits that put one of the solution's own constants where it could matter. */

type Planting = (subject: Subject, constant: number, another: number) => Input | undefined;

/** The edit, if every new amount is within its bounds. */
function ifInRange(subject: Subject, changes: [Site, number][], input = subject.input): Input | undefined {
  const fits = ([site, amount]: [Site, number]): boolean => clamp(amount, ...rangeOf(subject, site.type)) === amount;
  return changes.length > 0 && changes.every(fits) ? withNumbers(input, changes) : undefined;
}

const asValue: Planting = (subject, constant) => {
  const { random, numbers } = subject;
  const site = pickSite(random, numbers);
  if (!site) return undefined;
  const amount = random.pick([constant, constant, constant, constant + 1, constant - 1, -constant, 2 * constant]);
  // Its equals change with it, so that what matched still does.
  const equals = random.bool() ? numbers.filter(({ value }) => value === site.value) : [site];
  return ifInRange(
    subject,
    equals.map((one) => [one, amount]),
  );
};

/** Two values that differ by the constant, and so share a slot in a table of that size. */
const asDifference: Planting = (subject, constant) => {
  const { random, numbers } = subject;
  const site = pickSite(random, numbers);
  if (!site) return undefined;
  const gap = sizeOfMask(constant) * random.pick([1, 1, -1, 2]);
  const other = random.bool(0.3) ? site : random.pick(numbers);
  return ifInRange(subject, [[site, Number(other.value) + gap]]);
};

/** The same, with a new member beside the one that it collides with. */
const asCollidingMember: Planting = (subject, constant) => {
  const { random } = subject;
  const collection = pickCollection(subject, ({ members }) => members.length > 0);
  if (!collection) return undefined;
  const all = positionsUpTo(collection.members.length);
  const [from, at] = [random.pick(all), random.int(0, all.length)];
  const gap = constant * random.pick([1, -1]);
  const collidingWith = (member: Value): Value => {
    if (!Array.isArray(member)) return shifted(member, gap);
    // In a key such as `row * 1000 + column`, one more of the first is made up for by the second.
    const place = random.int(0, Math.max(0, member.length - 1));
    const carry = random.bool() ? -Math.sign(gap) : 0;
    const beside = place + random.pick([-1, 1]);
    return member.map((item, index) => shifted(item, index === place ? gap : index === beside ? carry : 0));
  };
  return withPositions(subject, collection, all.toSpliced(at, 0, from), (member, index) =>
    index === at ? collidingWith(member) : member,
  );
};

/** Every member gets one that collides with it, since it is not known which of them the answer rests on. */
const asCollidingMembers: Planting = (subject, constant) => {
  const { random } = subject;
  const collection = pickCollection(subject, ({ type, members }) => !!type?.items && members.length > 0);
  if (!collection) return undefined;
  const [gap, side] = [constant * random.pick([1, -1]), random.int(0, 1)];
  const positions = positionsUpTo(2 * collection.members.length).map((at) => at >> 1);
  return withPositions(subject, collection, positions, (member, at) =>
    at % 2 === side ? shifted(member, gap) : member,
  );
};

/** One number gains what another loses, where a key or a hash weighs them by these constants. */
const asTrade: Planting = (subject, constant, another) => {
  const { random, numbers } = subject;
  if (numbers.length < 2) return undefined;
  const at = random.int(0, numbers.length - 1);
  const [one, other] = [numbers[at] as Site, numbers[at + random.pick([-2, -1, -1, 1, 1, 2])] ?? random.pick(numbers)];
  const sign = random.pick([-1, 1]);
  return ifInRange(subject, [
    [one, Number(one.value) + sign * constant],
    [other, Number(other.value) - sign * random.pick([1, 1, another])],
  ]);
};

/** Many numbers just beside the multiples of the constant, or of half of it, among which packed keys coincide. */
const asMultiples: Planting = (subject, constant) => {
  const { random } = subject;
  const collection = pickCollection(subject, ({ type, members }) => type?.items && members.length > 0);
  const leaf = collection?.type && nestedTypes(collection.type).find(isInteger);
  if (!collection || !leaf) return undefined;
  const step = Math.abs(Math.round(constant / random.pick([1, 1, 2])));
  const [low, high] = rangeOf(subject, leaf);
  const [least, most] = [Math.max(-3, Math.ceil(low / step)), Math.min(3, Math.floor(high / step))];
  if (step < 4 || least >= most) return undefined;
  const near = (member: Value): Value =>
    Array.isArray(member)
      ? member.map(near)
      : isNumeric(member)
        ? numberAs(leaf, clamp(step * random.int(least, most) + random.int(-1, 2), low, high))
        : member;
  const length = Math.min(collection.longest, random.pick([6, 15, 40]));
  return withPositions(
    subject,
    collection,
    random.list(length, (at) => at % collection.members.length),
    near,
  );
};

/** Numbers near the constant, a fraction of it or its square root, so that they, their sums or their products just pass it. */
const asThreshold: Planting = (subject, constant) => {
  const parts = subject.random.pick([1, 1, 2, 3, Math.max(1, subject.numbers.length)]);
  return nearlyEqual(subject, Math.round(subject.random.bool(0.85) ? constant / parts : Math.sqrt(Math.abs(constant))));
};

const PLANTINGS: Planting[] = [
  asValue,
  asValue,
  asDifference,
  asDifference,
  asCollidingMember,
  asCollidingMembers,
  asMultiples,
  asTrade,
  asTrade,
  asThreshold,
];

/** Plants one of the constants, in one of these ways. */
export function plantOneOf(constants: number[]): Mutation {
  return (subject) => {
    const { random } = subject;
    return random.pick(PLANTINGS)(subject, random.pick(constants), random.pick(constants));
  };
}

/** A separator or a marker of the solution's, inside the text that it handles. */
export function plantText({ random, sites, input }: Subject, text: string): Input | undefined {
  const allows = (type: ValueType): boolean => [...text].every((letter) => alphabetOf(type, "").includes(letter));
  const site = pickSite(
    random,
    sites.filter(({ type, value }) => typeof value === "string" && allows(type)),
  );
  if (!site) return undefined;
  const letters = [...(site.value as string)];
  const at = random.pick([0, letters.length, random.int(0, letters.length)]);
  const isWhole = !isCollection(site.type) || random.bool(0.3);
  return withValues(input, [[site.path, isWhole ? text : letters.toSpliced(at, random.int(0, 1), text).join("")]]);
}
