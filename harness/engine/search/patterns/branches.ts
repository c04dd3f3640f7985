import type { Random } from "../../../problem/model/hooks.ts";
import { randomStyle } from "../../../problem/model/style.ts";
import { buildTree } from "../../../problem/model/tree.ts";
import type { Value } from "../../../problem/model/value.ts";
import type { ValueType } from "../../../problem/model/value-type.ts";
import { startDraw } from "../../cases/draw.ts";
import { profileOf } from "../../cases/profile.ts";
import type { Sketch } from "./sketch.ts";
import { nearLimit, spansOf } from "./sketch.ts";

/** How many of a subtree's other nodes go to the left. */
type Split = (count: number, depth: number) => number;

/** A tree whose way of branching changes with the depth: a chain that ends in a bush, two long arms, a comb. */
function splitOf(sketch: Sketch, nodes: number): Split {
  const { random, noise } = sketch;
  const splits: Split[] = [
    ...random.list(2, (): Split => (count) => count - 1),
    ...random.list(2, (): Split => () => 0),
    (count, depth) => (depth % 2 === 0 ? count - 1 : 0),
    (count) => (noise.bool() ? count - 1 : 0),
    (count) => count >> 1,
    (count) => count >> 1,
    (count) => Math.floor(0.618 * count),
    (count) => noise.int(0, count - 1),
    (count) => Math.min(1, count - 1),
    (count) => Math.max(0, count - 2),
  ];
  let end = 0;
  const stages = spansOf(sketch, nodes).map((span) => {
    end += span;
    return { end, split: random.pick(splits) };
  });
  const fork = random.pick([-1, -1, 0, nearLimit(sketch), nearLimit(sketch), Math.floor(nodes * random() ** 2)]);
  // A balanced part never gets deep, so the rule for the last few nodes goes by the subtree's size and not by its depth.
  const [twigSize, twig] = [random.pick([0, 0, 3, 4, 7]), random.pick(splits)];
  return (count, depth) =>
    depth === fork
      ? count >> 1
      : ((count <= twigSize ? twig : stages.find((stage) => depth < stage.end)?.split)?.(count, depth) ?? 0);
}

/** The members as a structure of nodes. Unless their order matters, they may lie from the root down and not from left to right. */
export function structureOf(sketch: Sketch, type: ValueType, members: Value[]): Value {
  const { problem, random, noise } = sketch;
  const split = splitOf(sketch, members.length);
  const tree = <T extends Value>(values: readonly T[]): (T | null)[] => buildTree(values, split) as (T | null)[];
  const shaping: Random = Object.assign(() => noise(), noise, { tree });
  const draw = startDraw(shaping, randomStyle(random, members.length), profileOf(problem), { left: 1 });
  const value = type.definition.collection?.arrange?.(members, draw) ?? null;
  if (type.sorted || random.bool() || !type.definition.collection?.deepen) return value;
  let next = 0;
  return (value as Value[]).map((entry) => (entry === null ? null : (members[next++] ?? null)));
}
