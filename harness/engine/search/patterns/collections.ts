import type { Scope } from "../../../problem/model/constraint.ts";
import { boundsOf, clamp } from "../../../problem/model/constraint.ts";
import type { Value } from "../../../problem/model/value.ts";
import { compareValues } from "../../../problem/model/value.ts";
import type { ValueType } from "../../../problem/model/value-type.ts";
import { isCollection, isSequence } from "../../../problem/types/shared/inspect.ts";
import { alphabetOf } from "../../../problem/types/shared/letters.ts";
import { lengthBounds } from "../../../problem/types/shared/sample-collection.ts";
import { valueTest } from "../../../problem/types/shared/value-test.ts";
import { ascending } from "../rows.ts";
import { canRebuild } from "../subject.ts";
import { structureOf } from "./branches.ts";
import { curveOf } from "./curve.ts";
import { gridOf, isGrid } from "./grid.ts";
import { edgeListOf } from "./network.ts";
import type { Sketch } from "./sketch.ts";
import { inSomeOrder, spansOf } from "./sketch.ts";
import { symbolsOf } from "./symbols.ts";
import { disjointPairs, tuplesOf, tupleWidth } from "./tuples.ts";

/** Patterned values of any type that has members. */

function wantedLength({ random, size }: Sketch, type: ValueType, scope: Scope, weight = 1): number {
  const [shortest, longest] = lengthBounds(type, scope);
  const most = Math.min(longest, Math.max(4, Math.floor(size / weight)));
  return Math.max(shortest, Math.floor(most * random.pick([1, 1, 1, 1, 1, random.float(0.5, 1), random() ** 3])));
}

/** The param that a list of tuples has to read for its values to be nodes. */
function nodeCount(tuple: ValueType, scope: Scope): number | undefined {
  const names = [...(tuple.items?.range?.high.names ?? []), ...(tuple.where?.names ?? [])];
  return names.map((name) => scope[name]).find((value) => typeof value === "number");
}

function tupleRow(sketch: Sketch, type: ValueType, tuple: ValueType, scope: Scope): Value[] {
  const { random } = sketch;
  const nodes = nodeCount(tuple, scope);
  const isGraph = random.bool(nodes !== undefined ? 0.8 : tuple.items?.definition.number ? 0.1 : 0.6);
  if (isGraph)
    return edgeListOf(
      sketch,
      tuple,
      scope,
      lengthBounds(type, scope)[1],
      Math.min(nodes ?? sketch.size, 4 * sketch.size),
    );
  const length = wantedLength(sketch, type, scope);
  if (!tuple.sorted || tupleWidth(tuple) !== 2 || random.bool(0.7))
    return inSomeOrder(sketch, tuplesOf(sketch, tuple, scope, spansOf(sketch, length)));
  const pairs = disjointPairs(sketch, tuple, scope, length);
  return random.bool() ? pairs : inSomeOrder(sketch, pairs);
}

/** One row, dealt out among lists whose lengths are a row of their own. */
function raggedRows(sketch: Sketch, type: ValueType, inner: ValueType, scope: Scope): Value[] {
  const [shortest, longest] = lengthBounds(inner, scope);
  const lengths = curveOf(sketch, wantedLength(sketch, type, scope), [shortest, clamp(sketch.size, shortest, longest)]);
  const total = Math.min(sketch.size, type.totalLength ? boundsOf(type.totalLength, scope)[1] : sketch.size);
  const { bounds, valueAt } = symbolsOf(sketch, inner.items as ValueType, scope);
  const amounts = curveOf(sketch, total, bounds);
  if (sketch.random.bool()) lengths.reverse();
  let dealt = 0;
  const rows = lengths.map((length) => {
    const own = amounts.slice(dealt, dealt + length);
    dealt += length;
    return (inner.sorted ? ascending(own) : own).map(valueAt);
  });
  return inSomeOrder(sketch, rows);
}

function plainRow(sketch: Sketch, type: ValueType, member: ValueType, scope: Scope): Value[] {
  const { bounds, valueAt, weight } = symbolsOf(sketch, member, scope);
  const room = type.distinct ? bounds[1] - bounds[0] + 1 : Number.POSITIVE_INFINITY;
  const amounts = curveOf(sketch, Math.min(room, wantedLength(sketch, type, scope, weight)), bounds, type.distinct);
  return (type.sorted ? ascending(amounts) : amounts).map(valueAt);
}

/** Members that the spec refuses, one by one or as repeats, are left out. */
function admitted(type: ValueType, member: ValueType, scope: Scope, members: Value[]): Value[] {
  const test = member.where && valueTest(member, scope);
  const fitting = test ? members.filter((one) => !test(one)) : members;
  if (!isCollection(member)) return fitting;
  const kept = type.distinct ? [...new Map(fitting.map((one) => [String(one), one])).values()] : fitting;
  return type.sorted ? kept.sort(compareValues) : kept;
}

function assembled(sketch: Sketch, type: ValueType, members: Value[]): Value {
  return type.definition.collection?.join?.(members) ?? structureOf(sketch, type, members);
}

/** Undefined for a type that cannot be built from its members. */
export function collectionOf(sketch: Sketch, type: ValueType, scope: Scope, rows: number): Value | undefined {
  const traits = type.definition.collection;
  if (!traits || !canRebuild(type)) return undefined;
  if (isGrid(type)) return gridOf(sketch, type, scope, clamp(rows, ...lengthBounds(type, scope)));
  const member = traits.memberType(type);
  const letters = type.pattern ? { ...member, alphabet: alphabetOf(type, "") } : member;
  const members = tupleWidth(member)
    ? tupleRow(sketch, type, member, scope)
    : member.items && isSequence(member)
      ? raggedRows(sketch, type, member, scope)
      : plainRow(sketch, type, letters, scope);
  return assembled(sketch, type, admitted(type, member, scope, members));
}
