import type { Scope } from "../../../problem/model/constraint.ts";
import { boundsOf, clamp } from "../../../problem/model/constraint.ts";
import type { ClassTask, Method, Param } from "../../../problem/model/task.ts";
import type { Value } from "../../../problem/model/value.ts";
import type { ValueType } from "../../../problem/model/value-type.ts";
import { describeType } from "../../../problem/types/shared/inspect.ts";
import { sumOf } from "../rows.ts";
import { strokesAlong } from "./curve.ts";
import type { Sketch } from "./sketch.ts";
import { spansOf } from "./sketch.ts";
import { symbolsOf } from "./symbols.ts";
import { tuplesOf, tupleWidth } from "./tuples.ts";

/** The calls of a class problem, as a few stages that each repeat one short round of methods. */

const kindOf = ({ type }: Param, position: number): string =>
  `${position} ${describeType(type)} ${type.range?.source} ${type.length?.source}`;

/** Gives the argument for the call at a position. Those of one kind share a source, so that what one method stores, another asks for. */
function argumentSource(sketch: Sketch, type: ValueType, scope: Scope, spans: number[]): (place: number) => Value {
  const { random } = sketch;
  const row: Value[] = tupleWidth(type) ? tuplesOf(sketch, type, scope, spans) : [];
  if (tupleWidth(type)) return (place) => row[place] ?? null;
  const { bounds, valueAt } = symbolsOf(sketch, type, scope);
  const [low, high] = bounds;
  if (random.bool(0.65)) {
    const amounts = strokesAlong(sketch, spans, bounds);
    return (place) => valueAt(amounts[place] ?? low);
  }
  // The next one each time, as ids and times are.
  const step = Math.max(1, random.pick([1, 1, Math.floor((high - low) / sumOf(spans))]));
  let used = 0;
  return (place) => {
    row[place] ??= valueAt(Math.min(high, low + step * used++));
    return row[place];
  };
}

export function scriptOf(sketch: Sketch, task: ClassTask, scope: Scope): Value[][] {
  const { random, noise, size } = sketch;
  const { methods } = task;
  const [fewest, most] = boundsOf(task.calls, scope);
  const texts = methods.flatMap(({ params }) => params).filter(({ type }) => type.definition.layout === "text");
  const weight = Math.max(1, ...texts.map(({ type }) => symbolsOf(sketch, type, scope).weight));
  const count = clamp(Math.max(8, Math.floor(size / weight)), fewest, most);
  const closing = Math.min(count >> 1, random.pick([2, 6, 12, count >> 2]));
  const spans = [...spansOf(sketch, count - closing, random.int(1, 5)), closing];
  const rows = new Map<string, (place: number) => Value>();
  for (const { params } of methods)
    for (const [position, param] of params.entries())
      if (!rows.has(kindOf(param, position)))
        rows.set(kindOf(param, position), argumentSource(sketch, param.type, scope, spans));
  const sources = new Map(
    methods.map((method) => [method, method.params.map((param, at) => rows.get(kindOf(param, at)))]),
  );
  const storing = methods.filter(({ params, returns }) => params.length > 0 && !returns);
  const asking = methods.filter(({ returns }) => returns);
  const calls: Value[][] = [];
  for (const [stage, span] of spans.entries()) {
    const round = random.list(random.pick([1, 1, 2, 3]), () => random.pick(methods));
    if (stage === 0 && storing.length > 0) round[0] = random.pick(storing);
    const isLast = stage === spans.length - 1;
    if (isLast && asking.length > 0) round.push(random.pick(asking));
    const [start, isMixed] = [calls.length, random.bool(0.2)];
    // A stage may go over the arguments of earlier calls again, oldest or newest first.
    const revisits = [
      (at: number) => Math.floor(at / round.length),
      (at: number) => Math.max(0, start - 1 - at),
      () => noise.int(0, start),
    ];
    const placeOf = random.bool(isLast ? 0.7 : 0.25) && stage > 0 ? random.pick(revisits) : (at: number) => start + at;
    for (let at = 0; at < span; at++) {
      const [method, place] = [isMixed ? noise.pick(methods) : (round[at % round.length] as Method), placeOf(at)];
      calls.push([method.name, ...(sources.get(method) ?? []).map((source) => source?.(place) ?? null)]);
    }
  }
  return calls;
}
