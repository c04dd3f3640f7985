import type { Scope } from "../../problem/model/constraint.ts";
import { boundsOf } from "../../problem/model/constraint.ts";
import type { Random } from "../../problem/model/hooks.ts";
import type { Problem } from "../../problem/model/problem.ts";
import type { Task } from "../../problem/model/task.ts";
import { callsOf } from "../../problem/model/task.ts";
import type { Input, Value } from "../../problem/model/value.ts";
import { isNumeric } from "../../problem/model/value.ts";
import type { ValueType } from "../../problem/model/value-type.ts";
import { exactLength, isCollection, isInteger, partsOf } from "../../problem/types/shared/inspect.ts";
import { numberBounds } from "../../problem/types/shared/numbers.ts";
import { lengthBounds } from "../../problem/types/shared/sample-collection.ts";
import { scopeOf } from "../cases/scope.ts";
import type { Site, SitePath } from "../shrink/sites.ts";
import { allSites, argumentSites } from "../shrink/sites.ts";
import { SAFE_RANGE } from "./numbers.ts";
import { unlessRefused } from "./refusal.ts";

/**
 * A valid input that is about to be edited, with the places in it that can be. The lists are made on first use, since
 * they are costly for a long input and an edit needs only some of them.
 */
export interface Subject {
  problem: Problem;
  random: Random;
  input: Input;
  scope: Scope;
  /** The numbers that are params of their own, or the constructor's. */
  lone: Site[];
  /** Values that the spec leaves free to change. */
  readonly sites: Site[];
  readonly numbers: Site[];
  /** The sites that have members, whether or not those can be rearranged. */
  readonly containers: Site[];
  /** The containers whose members can be rearranged, and a class problem's calls. */
  readonly collections: Collection[];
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

/** Whether a value of the type can be built from any row of members. */
export function canRebuild({ definition: { collection }, oneOf }: ValueType): boolean {
  return !oneOf && !!(collection?.join ?? collection?.arrange);
}

/** The scope in which every count that a length reads is as high as it may be. */
function roomiestScope(task: Task, scope: Scope): Scope {
  const roomy = { ...scope };
  for (const { name, type } of task.kind === "function" ? task.ordered : [])
    if (isInteger(type) && type.range)
      roomy[name] = unlessRefused(() => numberBounds(type, roomy, SAFE_RANGE)[1]) ?? null;
  return roomy;
}

const isFree = ({ type }: Site): boolean => !type.equals && !type.definition.isUnstructured;
const isFreeNumber = (site: Site): boolean =>
  isFree(site) && !!site.type.definition.number && !site.type.oneOf && isNumeric(site.value);

/** Like `allSites`, but it does not go through the items of a list of plain values. */
function containersAmong(outermost: Site[]): Site[] {
  const mayHold = ({ definition, fields }: ValueType): boolean =>
    !!(definition.collection ?? definition.parts ?? fields);
  const found = outermost.filter(({ type }) => mayHold(type));
  for (const { path, type, value } of found)
    if (!type.items || mayHold(type.items))
      for (const part of partsOf(type, value))
        found.push({ path: [...path, part.step], type: part.type, value: part.value });
  return found.filter((site) => isFree(site) && isCollection(site.type));
}

function collectionsOf({ problem: { task }, input, scope, containers }: Subject): Collection[] {
  const roomy = roomiestScope(task, scope);
  // Null for a type that cannot be rearranged. Thousands of rows may share a type, so each type is looked at once.
  const longestOf = (type: ValueType): number | null => {
    // One that is as long as another param changes only along with that one.
    const isFollower = exactLength(type) && type.length?.source.includes(".length");
    return isFollower || !canRebuild(type) ? null : (unlessRefused(() => lengthBounds(type, roomy)[1]) ?? 0);
  };
  const known = new Map<ValueType, number | null>();
  const collections: Collection[] = [];
  for (const { path, type, value } of containers) {
    if (value === null) continue;
    if (!known.has(type)) known.set(type, longestOf(type));
    const [longest, traits] = [known.get(type), type.definition.collection];
    if (traits && typeof longest === "number")
      collections.push({ path, type, members: traits.members(value), longest });
  }
  if (task.kind !== "class") return collections;
  const longest = boundsOf(task.calls, scope)[1];
  return [...collections, { path: ["calls"], type: undefined, members: callsOf(input).slice(1), longest }];
}

export function subjectOf(problem: Problem, random: Random, input: Input): Subject {
  const { task } = problem;
  const scope = scopeOf(task, input);
  const outermost = argumentSites(task, input);
  // A call's argument has the path `calls`, the call's index, its position. Call 0 is the constructor's.
  const lone = outermost.filter((site) => (site.path.length === 1 || site.path[1] === 0) && isFreeNumber(site));
  let sites: Site[] | undefined;
  let numbers: Site[] | undefined;
  let containers: Site[] | undefined;
  let collections: Collection[] | undefined;
  return {
    problem,
    random,
    input,
    scope,
    lone,
    get containers() {
      containers ??= containersAmong(outermost);
      return containers;
    },
    get collections() {
      collections ??= collectionsOf(this);
      return collections;
    },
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

/** Picks a type first and then a site of that type, so that a lone `k` is edited as often as a long list's items. */
export function pickSite<T extends { type: ValueType | undefined }>(random: Random, sites: T[]): T | undefined {
  if (sites.length === 0) return undefined;
  const type = random.pick([...new Set(sites.map((site) => site.type))]);
  return random.pick(sites.filter((site) => site.type === type));
}

export function pickCollection(subject: Subject, fits: (collection: Collection) => unknown): Collection | undefined {
  return pickSite(subject.random, subject.collections.filter(fits));
}
