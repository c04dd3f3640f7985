import type { Range, Scope } from "../../problem/model/constraint.ts";
import { boundsOf } from "../../problem/model/constraint.ts";
import { oncePer } from "../../problem/model/once-per.ts";
import type { Problem } from "../../problem/model/problem.ts";
import { allParams } from "../../problem/model/task.ts";
import type { Value } from "../../problem/model/value.ts";
import type { SizeParams, ValueType } from "../../problem/model/value-type.ts";
import {
  hasUnstructuredParams,
  isCollection,
  isInteger,
  namedTypes,
  nestedTypes,
} from "../../problem/types/shared/inspect.ts";
import { DEFAULT_MAX_LENGTH } from "../../problem/types/shared/sample-collection.ts";
import { hasCollections } from "./measure.ts";

/** A declared pair of bounds that the suite should reach. */
export interface Bound {
  /** Such as `grid.items.length`. */
  name: string;
  /** The param that it belongs to, and whether it is on something inside that param. */
  param: string;
  isNested: boolean;
  isLength: boolean;
  range: Range;
  /** Whether raising it makes the case bigger. */
  grows: boolean;
}

/** What the generators need to know about a problem as a whole. */
export interface Profile extends SizeParams {
  bounds: Bound[];
}

export const profileOf: (problem: Problem) => Profile = oncePer(buildProfile);

function buildProfile(problem: Problem): Profile {
  const { task } = problem;
  const params = allParams(task);
  const types = params.flatMap(({ type }) => nestedTypes(type));
  const lengthRanges = [
    ...types.flatMap(({ length, totalLength }) => [length, totalLength]),
    task.kind === "class" ? task.calls : undefined,
  ];
  const inLengths = lengthRanges.flatMap((range) => (range ? [...range.low.names, ...range.high.names] : []));
  const inHighs = types.flatMap(({ range }) => range?.high.names ?? []);
  const integers = params.filter(({ type }) => isInteger(type) && !type.equals && !type.oneOf);
  const countsFromZero = ({ range }: ValueType): boolean =>
    range?.low.names.length === 0 && (range.low.evaluate({}) as number) >= 0;
  const collections = hasCollections(task);
  const lengths = new Set(integers.filter(({ name }) => inLengths.includes(name)).map(({ type }) => type));
  const isSize = ({ name, type }: (typeof params)[number]): boolean =>
    lengths.has(type) ||
    (problem.size ? problem.size.names.includes(name) : !collections) ||
    (inHighs.includes(name) && countsFromZero(type));
  const sizes = new Set(integers.filter(isSize).map(({ type }) => type));

  const bounds: Bound[] =
    task.kind === "class"
      ? [{ name: "calls", param: "calls", isNested: false, isLength: true, range: task.calls, grows: true }]
      : [];
  const owners =
    task.kind === "class" ? [task.create, ...task.methods] : task.kind === "function" ? [{ ...task, name: "" }] : [];
  for (const owner of owners) {
    for (const param of owner.params) {
      for (const [way, type] of namedTypes(param.type)) {
        const name = `${owner.name && `${owner.name}.`}${param.name}${way}`;
        const add = (range: Range | undefined, suffix: string, grows: boolean): void => {
          const subject = {
            param: param.name,
            isNested: way !== "" || suffix === ".totalLength",
            isLength: suffix !== "",
          };
          if (range && range.low !== range.high && !type.equals)
            bounds.push({ name: name + suffix, ...subject, range, grows });
        };
        add(type.range, "", lengths.has(type));
        add(type.length, ".length", true);
        add(type.totalLength, ".totalLength", true);
      }
    }
  }
  return { bounds, sizes, lengths, hasCollections: collections, maxScale: findMaxScale(problem, sizes) };
}

function findMaxScale({ task, hooks }: Problem, sizes: Set<ValueType>): number {
  const scope: Scope = {};
  const highest = (range: Range | undefined, fallback: number): number => {
    try {
      return range ? Math.max(...boundsOf(range, scope).map((bound) => Math.abs(Number(bound)))) : fallback;
    } catch {
      // The stand-ins for lists are hollow, which a bound that reads their items cannot take.
      return fallback;
    }
  };
  const longest = (type: ValueType): number =>
    highest(
      type.length,
      highest(type.totalLength, Math.min(type.pattern?.root.max ?? DEFAULT_MAX_LENGTH, DEFAULT_MAX_LENGTH)),
    );
  const lists = task.kind === "class" ? [task.create, ...task.methods] : task.kind === "function" ? [task] : [];
  // Where the spec cannot say how large a case gets, families are run as far as an unbounded list is.
  const isUnsized = hasUnstructuredParams(task) || task.kind === "text" || (sizes.size === 0 && !hasCollections(task));
  let scale = isUnsized && Object.keys(hooks.families ?? {}).length > 0 ? DEFAULT_MAX_LENGTH : 1;
  for (const { name, type } of lists.flatMap((list) => list.ordered)) {
    if (isCollection(type)) scope[name] = new Array<Value>(Math.min(longest(type), 2 ** 31) || 0);
    else if (type.equals) scope[name] = highest({ low: type.equals, high: type.equals, source: "" }, 1) || 0;
    else scope[name] = highest(type.range, type.definition.number?.limits?.[1] ?? Number.MAX_SAFE_INTEGER);
    const reaches = nestedTypes(type).filter(isCollection).map(longest);
    scale = Math.max(
      scale,
      ...[...reaches, sizes.has(type) ? (scope[name] as number) : 0].filter((reach) => !Number.isNaN(reach)),
    );
  }
  return Math.min(Math.max(scale, task.kind === "class" ? highest(task.calls, 1) : 1), Number.MAX_SAFE_INTEGER);
}
