import type { Scope } from "../../../problem/model/constraint.ts";
import { clamp } from "../../../problem/model/constraint.ts";
import { oncePer } from "../../../problem/model/once-per.ts";
import type { Param, ParamList } from "../../../problem/model/task.ts";
import { caseParams } from "../../../problem/model/task.ts";
import type { Input, Value } from "../../../problem/model/value.ts";
import {
  hasUnstructuredParams,
  isCollection,
  namesReadBy,
  nestedTypes,
} from "../../../problem/types/shared/inspect.ts";
import { profileOf } from "../../cases/profile.ts";
import { noCalls } from "../../cases/scope.ts";
import { validRepair } from "../../shrink/repair.ts";
import type { Site } from "../../shrink/sites.ts";
import { freshSampler } from "../fresh.ts";
import { numberAs, rangeOf } from "../numbers.ts";
import { unlessRefused } from "../refusal.ts";
import { collectionOf } from "./collections.ts";
import { isGrid } from "./grid.ts";
import { loneNumber, relatedTo } from "./related.ts";
import { scriptOf } from "./script.ts";
import type { Sketch } from "./sketch.ts";
import { pickIfAny } from "./sketch.ts";

/** Inputs with a deliberate form, built from the spec's types alone. */

/** Params that no other reads come last, the simplest at the very end, so that they can be made from the others. */
const drawingOrder = oncePer((list: ParamList): Param[] => {
  const read = new Set(list.ordered.flatMap(({ type }) => namesReadBy(type)));
  const depthOf = ({ type }: Param): number => nestedTypes(type).filter(isCollection).length;
  const free = list.ordered.filter(({ name }) => !read.has(name)).sort((a, b) => depthOf(b) - depthOf(a));
  return [...list.ordered.filter(({ name }) => read.has(name)), ...free];
});

function paramsOf(sketch: Sketch, list: ParamList, scope: Scope): Scope {
  const { problem, random, size } = sketch;
  const { sizes, lengths, hasCollections } = profileOf(problem);
  const grid = list.params.find(({ type }) => isGrid(type))?.type;
  const side = Math.ceil(Math.sqrt(size));
  const thin = random.int(1, 3);
  const [rows, columns] = (random.bool(0.8) ? [side - random.pick([0, 0, 1]), side] : random.shuffle([thin, size])) as [
    number,
    number,
  ];
  const made: Pick<Site, "type" | "value">[] = [];
  const sizeFor = ({ name, type }: Param): number => {
    const [low, high] = rangeOf({ scope }, type);
    const isRows = grid?.length?.source === name;
    const isColumns = grid?.items?.length?.source === name;
    const wanted = isRows && isColumns ? side : isRows ? rows : isColumns ? columns : size;
    const others =
      isRows || isColumns ? [] : [random.int(low, clamp(size, low, high)), lengths.has(type) ? size : high];
    return clamp(random.pick([wanted, wanted, wanted, wanted, ...others]), low, high);
  };
  const valueFor = (param: Param): Value | undefined => {
    const { type } = param;
    if (type.equals || type.oneOf) return undefined;
    if (sizes.has(type) && hasCollections) return numberAs(type, sizeFor(param));
    if (type.definition.number) {
      const row = made.map(({ value }) => value).find(Array.isArray) ?? [];
      return loneNumber(
        sketch,
        type,
        scope,
        row.flat().filter((entry) => typeof entry === "number"),
      );
    }
    const source = pickIfAny(random, made);
    const related = random.bool(0.65) && source ? relatedTo(sketch, type, scope, source) : undefined;
    return related ?? collectionOf(sketch, type, scope, rows);
  };
  for (const param of drawingOrder(list)) {
    const { name, type } = param;
    const value = valueFor(param) ?? freshSampler(problem, sketch.noise, type, scope, Math.min(size, 1000))();
    scope[name] = value;
    if (isCollection(type)) made.push({ type, value });
  }
  return scope;
}

function draft(sketch: Sketch): Input | undefined {
  const { task } = sketch.problem;
  if (task.kind === "text" || hasUnstructuredParams(task)) return undefined;
  if (task.kind === "function") {
    const scope = paramsOf(sketch, task, {});
    return Object.fromEntries(caseParams(task).map(({ name }) => [name, scope[name] ?? null]));
  }
  const scope = paramsOf(sketch, task.create, { count: noCalls(task) });
  const creation = [task.create.name, ...task.create.params.map(({ name }) => scope[name] ?? null)];
  return { calls: [creation, ...scriptOf(sketch, task, scope)] };
}

/** A valid input, or undefined if the spec refuses this pattern. */
export function patternedInput(given: Omit<Sketch, "landmarks" | "shared">): Input | undefined {
  const input = unlessRefused(() => draft({ ...given, landmarks: [], shared: new Map() }));
  return input && validRepair(given.problem, input, true);
}
