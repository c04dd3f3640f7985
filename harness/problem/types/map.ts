import { isMapping } from "../model/literal.ts";
import { compareValues, isRecord, opaqueDescription, type Value, valueKey } from "../model/value.ts";
import type { Declared, TypeDefinition, ValueType } from "../model/value-type.ts";
import { list } from "./list.ts";
import type { WithFields } from "./shared/fields.ts";
import { describeType, nestedTypes, refersToParams, shapeOf } from "./shared/inspect.ts";
import { Misread, readItems } from "./shared/read.ts";
import { sequenceOf } from "./shared/sequence.ts";
import { broken, itemsTest } from "./shared/value-test.ts";
import { sequences } from "./shared/walk.ts";
import { itemsFromWire, itemsToWire } from "./shared/wire.ts";
import { tupleOf } from "./tuple.ts";

/** Its items are tuples of a key and a value. */
type MapType = Declared<"map"> & { items: WithFields };
type Entry = [Value, Value];

declare module "../model/value-type.ts" {
  interface TypesByName {
    map: MapType;
  }
}

const sides = ({ items }: MapType): [ValueType, ValueType] =>
  items.fields.map(({ type }) => type) as [ValueType, ValueType];
const sequence = sequenceOf<MapType>("items");

/** Records have no order of their own. */
const byKey = ([a]: Entry, [b]: Entry): number => compareValues(a, b) || compareValues(valueKey(a), valueKey(b));

function keyList(type: MapType): ValueType {
  return { name: "list", definition: list, items: sides(type)[0], length: type.length, distinct: true };
}

function hasRepeats(entries: Entry[]): boolean {
  return new Set(entries.map(([key]) => valueKey(key))).size < entries.length;
}

/** The keys of a mapping, and of a JavaScript object, are text whatever they stand for. */
function keyFromText(type: ValueType, text: string): Value {
  if (!type.fields && !type.items) return type.definition.fromToken?.(text) ?? text;
  try {
    return JSON.parse(/^[[{]/.test(text) ? text : `[${text.replace(/^\((.*)\)$/, "$1")}]`);
  } catch {
    return text;
  }
}

function entriesOf(type: MapType, mapping: Record<string, Value>): Entry[] {
  return Object.entries(mapping).map(([key, value]) => [keyFromText(sides(type)[0], key), value]);
}

/** Keys of any type, each with a value. Written as a mapping or as an array of pairs, and kept as pairs in order. */
export const map: TypeDefinition<MapType> = {
  name: "map",
  keys: ["keys", "values", "length"],
  ...sequence,
  declare({ options: { keys, values }, compile, refuse }) {
    if (!keys || !values)
      refuse("type", "a map needs the types of its keys and values", "write { type: map, keys: string, values: int }");
    const key = compile(["keys"]);
    const items = tupleOf(key, compile(["values"]));
    const isUnhashable = (inner: ValueType): boolean => ["nodes", "map", "any"].includes(shapeOf(inner).name);
    if (refersToParams(key) || nestedTypes(key).some(isUnhashable))
      refuse("keys", "a key cannot hold nodes, a map or `any`", "use numbers, text, lists, tuples or records");
    return { items };
  },
  describe: (type) => `map of ${sides(type).map(describeType).join(" to ")}`,
  read(type, raw) {
    const listed = isMapping(raw) ? entriesOf(type, raw) : raw;
    const entries = readItems(type, listed) as Entry[];
    if (hasRepeats(entries)) throw new Misread("a key appears twice", "give each key once");
    return entries.toSorted(byKey);
  },
  test(type, scope) {
    const items = itemsTest(type.items, scope);
    const isInOrder = (entries: Value): boolean =>
      (entries as Entry[]).every((entry, index, all) => index === 0 || byKey(all[index - 1] as Entry, entry) < 0);
    return (entries) => items(entries) ?? (isInOrder(entries) ? undefined : broken("`type: map`", entries));
  },
  sampler(type, draw, scope, room, cap) {
    const keys = draw.sampler(keyList(type), scope, room, cap);
    return (length) => {
      const drawn = keys(length) as Value[];
      const next = draw.sampler(sides(type)[1], scope, Math.ceil(room / Math.max(1, drawn.length)));
      return drawn.map((key): Entry => [key, next()]).sort(byKey);
    };
  },
  *simplest(type, walk, scope) {
    const values = [...walk.values(sides(type)[1], scope)];
    for (const keys of walk.values({ ...keyList(type), sorted: true }, scope) as Iterable<Value[]>)
      for (const chosen of sequences(walk, () => values, keys.length))
        yield keys.map((key, index): Entry => [key, chosen[index] ?? null]).sort(byKey);
  },
  fitter(type, scope) {
    const fitItems = sequence.fitter?.(type, scope);
    return (entries) => {
      const fitted = (fitItems?.(entries) ?? entries) as Entry[];
      return [...new Map(fitted.map((entry) => [valueKey(entry[0]), entry])).values()].sort(byKey);
    };
  },
  shape: (type) => ({ name: "map", keys: shapeOf(sides(type)[0]), values: shapeOf(sides(type)[1]) }),
  wire: {
    write: (type, entries, numbering) => itemsToWire(type.items, entries as Value[], numbering),
    read(type, wired, numbering) {
      const listed = isRecord(wired) && opaqueDescription(wired) === undefined ? entriesOf(type, wired) : wired;
      const isPairs = Array.isArray(listed) && listed.every((entry) => Array.isArray(entry) && entry.length === 2);
      return isPairs ? (itemsFromWire(type.items, listed, numbering) as Entry[]).sort(byKey) : wired;
    },
  },
  layout: "json",
};
