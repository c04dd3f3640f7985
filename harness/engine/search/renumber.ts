import { clamp } from "../../problem/model/constraint.ts";
import type { Input } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { isInteger } from "../../problem/types/shared/inspect.ts";
import type { Site } from "../shrink/sites.ts";
import { anyMagnitude, numberAs, rangeOf, withNumbers } from "./numbers.ts";
import { withPositions } from "./rearrange.ts";
import { positionsUpTo } from "./rows.ts";
import type { Collection, Subject } from "./subject.ts";
import { pickCollection, pickSite } from "./subject.ts";

/** Edits that move many numbers at once, away from the small and round ones on which a heuristic holds. */

const isIntegerList = ({ type, members }: Collection): boolean =>
  !!type?.items && isInteger(type.items) && members.length > 0;

/** The numbers of one type, perhaps with all those whose range reads no param. */
function groupOf({ random, numbers }: Subject): Site[] {
  const site = pickSite(random, numbers);
  const isAlone = random.bool(0.4);
  const hasFixedRange = ({ range }: ValueType): boolean =>
    !range || range.low.names.length + range.high.names.length === 0;
  return numbers.filter(({ type }) => type === site?.type || (!isAlone && hasFixedRange(type)));
}

/** The same structure at another scale, so that it is as interesting as it was. */
export function rescale(subject: Subject): Input | undefined {
  const { random, input } = subject;
  const group = groupOf(subject);
  if (group.length === 0) return undefined;
  const spans = group.map((site) => ({ site, own: Number(site.value), range: rangeOf(subject, site.type) }));
  const least = (amounts: number[]): number => amounts.reduce((a, b) => Math.min(a, b), Number.MAX_SAFE_INTEGER);
  const largest = least(
    spans.map(({ own, range }) => (own === 0 ? Number.MAX_SAFE_INTEGER : Math.floor(range[own > 0 ? 1 : 0] / own))),
  );
  const top = Math.max(1, largest);
  const factor = random.pick([
    1,
    top,
    anyMagnitude(random, 1, top),
    Math.min(top, random.int(2, 12)),
    2 ** Math.floor(random() * Math.log2(top + 1)),
  ]);
  const up = Math.max(0, least(spans.map(({ own, range }) => range[1] - own * factor)));
  const down = Math.max(0, least(spans.map(({ own, range }) => own * factor - range[0])));
  const offset = random.pick([0, 0, up, -down, anyMagnitude(random, 1, up), -anyMagnitude(random, 1, down)]);
  // A number or two are moved by 1, so that not all of them share the factor.
  const nudges = new Map(random.list(random.pick([0, 0, 1, 2]), () => [random.pick(group), random.pick([-1, 1])]));
  return withNumbers(
    input,
    spans.map(({ site, own, range }) => [site, clamp(own * factor + offset + (nudges.get(site) ?? 0), ...range)]),
  );
}

/** A lone number, such as a target, becomes what some of the others add up to. */
export function deriveNumber(subject: Subject): Input | undefined {
  const { random, numbers, input } = subject;
  const site = pickSite(
    random,
    numbers.filter(({ path }) => path.length === 1),
  );
  const terms = numbers.filter(({ path }) => path.length > 1).map(({ value }) => Number(value));
  if (!site || terms.length === 0) return undefined;
  const [low, high] = rangeOf(subject, site.type);
  const some = random.shuffle(terms).slice(0, random.pick([1, 2, 2, 3, terms.length >> 1, terms.length]) || 1);
  // A greedy solution starts with the largest term, and so misses a sum that only the smallest, many times over, can make.
  const isAllSmallest = random.bool(0.35);
  const chosen = isAllSmallest ? [terms.reduce((a, b) => Math.min(a, b))] : some;
  const repeats = isAllSmallest || random.bool(0.3);
  const times = (term: number): number => {
    const most = Math.max(1, Math.floor(Math.abs(high / (term || 1) / chosen.length)));
    return repeats ? random.pick([most, Math.max(1, most - random.int(1, 3)), random.int(1, most)]) : 1;
  };
  const sum = chosen.reduce((total, term) => total + term * times(term), random.pick([0, 0, 0, 1, -1]));
  return withNumbers(input, [[site, clamp(sum, low, high)]]);
}

/** Large values that differ only in their last digits, round `centre` if one is given. */
export function nearlyEqual(subject: Subject, centre?: number): Input | undefined {
  const { random, numbers, input } = subject;
  const type = pickSite(random, numbers)?.type;
  if (!type) return undefined;
  const [low, high] = rangeOf(subject, type);
  const group = numbers.filter((site) => site.type === type || (numbers.length <= 3 && site.path.length === 1));
  const ranks = new Map(
    [...new Set(group.map(({ value }) => Number(value)))].sort((a, b) => a - b).map((own, rank) => [own, rank]),
  );
  const anywhere = [
    high,
    low,
    anyMagnitude(random, 10, high),
    anyMagnitude(random, 10, high),
    -anyMagnitude(random, 10, -low),
    2 ** random.int(6, 53),
  ];

  const step = isInteger(type) ? random.pick([1, 1, 1, 2, 3]) : 10 ** -random.int(0, 9);
  const start = clamp(
    (centre ?? random.pick(anywhere)) - step * random.int(0, ranks.size - 1),
    low,
    Math.max(low, high - step * (ranks.size - 1)),
  );
  return withNumbers(
    input,
    group.map((site) => [site, start + step * (ranks.get(Number(site.value)) ?? 0)]),
  );
}

/**
 * Small multiples of one factor, perhaps with one large item that is not, and lone numbers that are high and not either.
 * Little then adds up, which a search that prunes by its best answer so far finds out only by trying everything.
 */
export function shareFactor(subject: Subject): Input | undefined {
  const { random, numbers } = subject;
  const collection = pickCollection(subject, isIntegerList);
  const items = collection?.type?.items;
  if (!collection || !items) return undefined;
  const [low, high] = rangeOf(subject, items);
  const factor = random.pick([2, 2, 2, 3, 10]);
  const lone = numbers.filter(({ path }) => path.length === 1);
  const tops = lone.map(
    ({ type }) => factor * Math.floor((rangeOf(subject, type)[1] - 1) / factor - random.int(0, 2)) + 1,
  );
  const length = random.bool(0.7) ? Math.min(collection.longest, 40) : collection.members.length;
  const spread = random.pick([1, 1, 1, 0]);
  const outlier = random.bool(0.7) ? Math.min(high, (tops[0] ?? high) + factor) : undefined;
  const amountAt = (at: number): number =>
    (at === length - 1 && outlier) || factor * (Math.max(1, Math.ceil(low / factor)) + spread * at);
  const positions = positionsUpTo(length).map((at) => at % collection.members.length);
  const edited = withPositions(subject, collection, positions, (_, at) => numberAs(items, amountAt(at)));
  return withNumbers(
    edited,
    lone.map((site, index) => [site, tops[index] ?? 0]),
  );
}

/** Two or three items that are nearly equal, and lone numbers that only the smallest adds up to, many times over. */
export function barelyReach(subject: Subject): Input | undefined {
  const { random, numbers } = subject;
  const collection = pickCollection(subject, isIntegerList);
  const lone = pickSite(
    random,
    numbers.filter(({ path }) => path.length === 1),
  );
  if (!collection?.type?.items || !lone) return undefined;
  const { items } = collection.type;
  const reach = rangeOf(subject, lone.type)[1];
  const least = Math.max(
    2,
    Math.round(Math.sqrt(Math.max(0, reach)) * random.pick([1, 1, random.float(0.2, 1.3)])) - random.int(0, 2),
  );
  const gap = random.pick([1, 1, 2]);
  const positions = random.list(random.pick([2, 2, 3]), () => 0);
  const edited = withPositions(subject, collection, positions, (_, at) => numberAs(items, least + gap * at));
  return withNumbers(edited, [
    [lone, least * (Math.floor(reach / least) - random.int(0, 2)) + random.pick([0, 0, gap])],
  ]);
}

/** A number beside a power or a square, or one whose digits in some base are a few long runs. */
export function nearRoundNumber(subject: Subject): Input | undefined {
  const { random, numbers, input } = subject;
  const site = pickSite(random, numbers);
  if (!site) return undefined;
  const [low, high] = rangeOf(subject, site.type);
  const most = Math.max(2, high, -low);
  const base = random.pick([2, 2, 2, 10, 10, 3, random.int(2, 40)]);
  const power = (): number => base ** random.int(0, Math.log(most) / Math.log(base) + 1e-9);
  const amounts = [
    power(),
    power() * random.int(1, base),
    power() + power(),
    Math.abs(power() - power()),
    most - power(),
    Math.floor((power() - 1) / (base - 1)) * random.int(1, base - 1),
    anyMagnitude(random, 1, Math.sqrt(most)) ** 2,
  ];
  const amount = (random.pick(amounts) + random.int(-1, 1)) * (low < 0 ? random.pick([-1, 1]) : 1);
  return withNumbers(input, [[site, clamp(amount, low, high)]]);
}
