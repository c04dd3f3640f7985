import { Rejection, type Scope } from "../model/constraint.ts";
import { NO_NODE, type Numbering } from "../model/node-table.ts";
import type { Shape } from "../model/shape.ts";
import { showValue } from "../model/show-value.ts";
import { isRecord, opaque, opaqueDescription, type Value } from "../model/value.ts";
import type { Declared, TypeDefinition, ValueType } from "../model/value-type.ts";
import { PLAIN_INT } from "./int.ts";
import { conforms, shapeOf } from "./shared/inspect.ts";
import { readValue } from "./shared/read.ts";
import { requirement } from "./shared/value-test.ts";
import { firstOptions } from "./shared/walk.ts";

type NodeOf = Declared<"node"> & {
  /** The param that it belongs to, and that param's type. */
  of: string;
  owner: ValueType;
  by: "value" | "index" | undefined;
};

declare module "../model/value-type.ts" {
  interface TypesByName {
    node: NodeOf;
  }
}

const isByValue = ({ by, owner }: NodeOf): boolean => by === "value" || (by === undefined && owner.distinct === true);
const writtenAs = (type: NodeOf): ValueType => (isByValue(type) && type.owner.items) || PLAIN_INT;

/** What each of the owner's nodes is written as, by its row. */
function namesOf(type: NodeOf, scope: Scope): Value[] {
  const held = scope[type.of] ?? null;
  const val = held === null ? [] : (type.owner.definition.nodes?.table(type.owner, held, scope).val ?? []);
  return isByValue(type) ? val : [...val.keys()];
}

function readAnswer(type: NodeOf, wired: Value, { input = {}, firsts = {} }: Numbering): Value {
  if (opaqueDescription(wired) !== undefined) return wired;
  const { root, val, given } = isRecord(wired) ? wired : ({} as Record<string, Value>);
  if (root === NO_NODE) return null;
  if (!Array.isArray(val) || !Array.isArray(given)) return opaque(`${showValue(wired, 40)} where a node belongs`);
  const [number, held] = [given[root as number] as number, showValue(val[root as number] ?? null, 20)];
  if (number === NO_NODE) return opaque(`a new node with the value ${held}, not one of the nodes of ${type.of}`);
  return (
    namesOf(type, input)[number - (firsts[type.of] ?? 0)] ??
    opaque(`a node with the value ${held} that is not in ${type.of}`)
  );
}

/** One of the nodes of another param: that very node, and not an equal one. Written as its value or its index. */
export const node: TypeDefinition<NodeOf> = {
  name: "node",
  keys: ["of", "by"],
  declare({ options: { of, by, oneOf }, refuse }) {
    if (of === undefined) refuse("type", "a node needs the param that it belongs to", "write { type: node, of: root }");
    if (oneOf) refuse("oneOf", "`oneOf` does not apply to a node", "use `where`");
    return { of, by } as Partial<NodeOf>;
  },
  references: ({ of }) => ({ before: [of], hidden: [] }),
  resolve(type, lookUp) {
    const needsDistinct = type.by === "value";
    const fits = (owner: ValueType): boolean =>
      owner.definition.nodes !== undefined &&
      !("joins" in owner && owner.joins) &&
      (!needsDistinct || owner.distinct === true);
    const wanted = `a list, tree or graph that is declared before it${needsDistinct ? ", with `distinct: true`" : ""}, and joins no other`;
    type.owner = lookUp(type.of, "of", fits, wanted);
  },
  describe: ({ of }) => `node of ${of}`,
  words: (type, value) =>
    value === null
      ? "no node"
      : `the node ${isByValue(type) ? showValue(value, 30) : `at index ${showValue(value, 30)}`} of ${type.of}`,
  read: (type, raw) => readValue(writtenAs(type), raw),
  conforms: (type, value) => conforms(writtenAs(type), value),
  test(type, scope) {
    const names = new Set(namesOf(type, scope));
    return requirement(`\`of: ${type.of}\``, (value) => names.has(value));
  },
  sampler(type, { random }, scope) {
    const names = namesOf(type, scope);
    return () => {
      if (names.length === 0 && !type.nullable) throw new Rejection(`\`of: ${type.of}\``);
      // The root and the deepest node are where mistakes at the edges show.
      return (random.bool(0.2) ? names.at(random.int(-1, 0)) : random.pick(names.length > 0 ? names : [null])) ?? null;
    };
  },
  simplest: (type, walk, scope) => firstOptions(walk, namesOf(type, scope), 4),
  fitter(type, scope) {
    const names = namesOf(type, scope);
    return (value) => (names.includes(value) ? value : (names.at(-1) ?? null));
  },
  digits: (type, value) => writtenAs(type).definition.digits?.(writtenAs(type), value),
  size: () => 0,
  marks: (type, value, input, name) => [{ param: type.of, row: namesOf(type, input).indexOf(value), note: name }],
  shape: ({ owner }) => owner.definition.shape(owner),
  wire: {
    write(type, value, { input = {}, firsts = {} }) {
      const { links } = (shapeOf(type.owner) as Shape & { name: "nodes" }).node;
      const root = (firsts[type.of] ?? 0) + namesOf(type, input).indexOf(value);
      return { root, val: [], ...Object.fromEntries(links.map(({ name }) => [name, []])) };
    },
    read: readAnswer,
  },
  layout: "json",
};
