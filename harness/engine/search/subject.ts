import type { Scope } from "../../problem/model/constraint.ts";
import { boundsOf, clamp, Rejection } from "../../problem/model/constraint.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import type { Random, TreeShape } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { randomStyle } from "../../problem/model/style.ts";
import type { Task } from "../../problem/model/task.ts";
import { callsOf } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import { countElements, isNumeric, isRecord, valueAt } from "../../problem/model/value.ts";
import type { CollectionTraits, ValueType } from "../../problem/model/value-type.ts";
import { isCollection, isInteger, isSequence, lengthOf, partsOf } from "../../problem/types/shared/inspect.ts";
import { numberBounds } from "../../problem/types/shared/numbers.ts";
import { Misread } from "../../problem/types/shared/read.ts";
import { lengthBounds } from "../../problem/types/shared/sample-collection.ts";
import { startDraw } from "../cases/draw.ts";
import { profileOf } from "../cases/profile.ts";
import { scopeOf } from "../cases/scope.ts";
import type { Site, SitePath } from "../shrink/sites.ts";
import { allSites, argumentSites, withValues } from "../shrink/sites.ts";

/** A valid input that is about to be edited, with the places in it that can be. */
export interface Subject {
  problem: Problem;
  random: Random;
  input: Input;
  scope: Scope;
  /** Values that the spec leaves free to change. They are listed on first use, which most edits of a long input never make. */
  readonly sites: Site[];
  readonly numbers: Site[];
  /** The numbers that are params of their own, or the constructor's. */
  lone: Site[];
  /** The sites that are collections, whether or not they can be edited as such. */
  holders: Site[];
  collections: Collection[];
}

/** A list, a string, a tree or a class problem's calls, as a row of members. */
export interface Collection {
  path: SitePath;
  /** Undefined for calls. */
  type: ValueType | undefined;
  members: Value[];
  /** The most members that it could have in any valid input. */
  longest: number;
}

export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    // Constraints inside a record or a method read names that the case's own scope lacks.
    if (error instanceof UserError || error instanceof Rejection || error instanceof Misread) return undefined;
    throw error;
  }
}

/** The scope in which every count that a length reads is as high as it may be. */
function roomiestScope(task: Task, scope: Scope): Scope {
  const roomy = { ...scope };
  for (const { name, type } of task.kind === "function" ? task.ordered : [])
    if (isInteger(type) && type.range) roomy[name] = unlessRefused(() => numberBounds(type, roomy, SAFE)[1]) ?? null;
  return roomy;
}

const SAFE = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] as const;

const isFree = ({ type }: Site): boolean => !type.equals && !type.definition.isUnstructured;
const isFreeNumber = (site: Site): boolean =>
  isFree(site) && !!site.type.definition.number && !site.type.oneOf && isNumeric(site.value);

function holdersAmong(outermost: Site[]): Site[] {
  const mayHold = ({ definition, fields }: ValueType): boolean =>
    !!(definition.collection ?? definition.parts ?? fields);
  const found = outermost.filter(({ type }) => mayHold(type));
  for (const { path, type, value } of found)
    if (!type.items || mayHold(type.items))
      for (const { step, ...part } of partsOf(type, value)) found.push({ path: [...path, step], ...part });
  return found.filter((site) => isFree(site) && isCollection(site.type));
}

export function subjectOf(problem: Problem, random: Random, input: Input): Subject {
  const { task } = problem;
  const scope = scopeOf(task, input);
  const roomy = roomiestScope(task, scope);
  const outermost = argumentSites(task, input);
  const holders = holdersAmong(outermost);
  const longest = new Map<ValueType, number>();
  const collections = holders.flatMap(({ path, type, value }): Collection[] => {
    const traits = type.definition.collection;
    if (!traits || value === null || type.oneOf || !(traits.join ?? traits.arrange)) return [];
    // One that is as long as another param follows that one.
    const isFollower = type.length?.source.includes(".length") && type.length.low === type.length.high;
    if (!longest.has(type)) longest.set(type, unlessRefused(() => lengthBounds(type, roomy)[1]) ?? 0);
    return isFollower ? [] : [{ path, type, members: traits.members(value), longest: longest.get(type) ?? 0 }];
  });
  if (task.kind === "class")
    collections.push({
      path: ["calls"],
      type: undefined,
      members: callsOf(input).slice(1),
      longest: boundsOf(task.calls, scope)[1],
    });
  const lone = outermost.filter((site) => (site.path.length === 1 || site.path[1] === 0) && isFreeNumber(site));
  let sites: Site[] | undefined;
  let numbers: Site[] | undefined;
  return {
    problem,
    random,
    input,
    scope,
    lone,
    holders,
    collections,
    get sites() {
      sites ??= allSites(task, input).filter(isFree);
      return sites;
    },
    get numbers() {
      numbers ??= this.sites.filter(isFreeNumber);
      return numbers;
    },
  };
}

/** The bounds of a number. Where the spec gives none, a float keeps to what the generators make. */
export function rangeOf({ scope }: Pick<Subject, "scope">, type: ValueType): [number, number] {
  const limits = type.definition.number?.limits ?? SAFE;
  const unbounded: [number, number] = isInteger(type) ? [...limits] : [-1000, 1000];
  const bounds = unlessRefused(() => numberBounds(type, scope, limits, unbounded));
  return bounds && bounds[0] <= bounds[1] ? bounds : unbounded;
}

/** An amount as a value of the type. */
export function numberAs(type: ValueType, amount: number): Value {
  if (!isInteger(type)) return amount + 0;
  const whole = Math.round(clamp(amount, ...SAFE)) + 0;
  return type.definition.number?.kind === "bigint" ? BigInt(whole) : whole;
}

export function withNumbers(input: Input, changes: [Site, number][]): Input {
  return withValues(
    input,
    changes.map(([{ path, type }, amount]) => [path, numberAs(type, amount)]),
  );
}

/** A new value of the type, about as large as `scale`. */
export function freshValue({ problem, random, scope }: Subject, type: ValueType, scale = 4): Value | undefined {
  const draw = startDraw(random, randomStyle(random, scale), profileOf(problem), { left: 100 * scale + 10_000 });
  return unlessRefused(() => draw.sampler(type, scope, Math.max(1000, scale))());
}

/** One of each type alike, so that a lone `k` is edited as often as a long list's items. */
export function pickSite<T extends { type: ValueType | undefined }>(random: Random, sites: T[]): T | undefined {
  if (sites.length === 0) return undefined;
  const type = random.pick([...new Set(sites.map((site) => site.type))]);
  return random.pick(sites.filter((site) => site.type === type));
}

/** The collections that have to stay as long as this one, itself included: a grid's rows, or parallel lists. */
function fellowsOf({ holders }: Subject, { path, type, members }: Collection): Site[] {
  const { length } = type ?? {};
  const own = length && length.low === length.high && length.low.names.length > 0 ? length.source : undefined;
  const lengths = [own, `${path[0]}.length`];
  return holders.filter(({ type: other, value }) => {
    const isTied = other.length?.low === other.length?.high && other.length && lengths.includes(other.length.source);
    return isTied && isSequence(other) && lengthOf(other, value) === members.length;
  });
}

/** How many members it can have before the input holds more than `room` elements. */
export function affordableLength(subject: Subject, collection: Collection, room: number): number {
  const { members, path, longest } = collection;
  const fellows = fellowsOf(subject, collection);
  const isSquare = new Set(fellows.map((site) => site.path.length)).size > 1;
  const each = collection.type ? Math.max(1, countElements(members) / Math.max(1, members.length)) : 2;
  const copies = path.length > 1 ? Math.max(1, fellows.length) : 1;
  return Math.min(longest, Math.floor(isSquare ? Math.sqrt(room) : room / each / copies));
}

/**
 * The input with the collection's members taken from these positions, and its fellows likewise. `change` may then alter
 * each of the collection's own, given its new position.
 */
export function withPositions(
  subject: Subject,
  collection: Collection,
  positions: number[],
  change: (member: Value, at: number) => Value = (member) => member,
): Input {
  const { input, random, problem } = subject;
  const { path, type } = collection;
  const taken = (members: Value[]): Value[] => positions.map((from) => members[from] ?? null);
  if (!type) return { calls: [callsOf(input)[0] ?? null, ...taken(collection.members).map(change)] };
  const others = fellowsOf(subject, collection).filter((site) => site.path.join() !== path.join());
  const places = [...others, { path, type }];
  const rebuilt = (edited: Input, place: Pick<Site, "path" | "type">): [SitePath, Value] => {
    const { members, join, arrange } = place.type.definition.collection as CollectionTraits<ValueType>;
    const own = taken(members(valueAt(edited, place.path) ?? null));
    const row = place.path === path ? own.map(change) : own;
    if (join) return [place.path, join(row)];
    const style = { ...randomStyle(random, row.length), tree: random.pick(TREE_SHAPES) };
    return [place.path, arrange?.(row, startDraw(random, style, profileOf(problem), { left: 1 })) ?? null];
  };
  // Rows before the lists that hold them.
  const depths = [...new Set(places.map((place) => place.path.length))].sort((a, b) => b - a);
  return depths.reduce(
    (edited, depth) =>
      withValues(
        edited,
        places.filter((place) => place.path.length === depth).map((place) => rebuilt(edited, place)),
      ),
    input,
  );
}

const TREE_SHAPES: TreeShape[] = ["random", "complete", "left", "right", "zigzag", "comb"];

/** Every number in a member, moved by `step`. */
export function shifted(member: Value, step: number): Value {
  if (typeof member === "number") return member + step;
  if (typeof member === "bigint") return member + BigInt(Math.round(step));
  if (Array.isArray(member)) return member.map((item) => shifted(item, step));
  return isRecord(member)
    ? Object.fromEntries(Object.entries(member).map(([key, item]) => [key, shifted(item, step)]))
    : member;
}

export const positionsUpTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

/** Each number of digits is as likely as any other. */
export function anyMagnitude(random: Random, low: number, high: number): number {
  return Math.round(Math.exp(random.float(Math.log(Math.max(1, low)), Math.log(Math.max(1, low, high)))));
}
