import type { Value } from "../model/value.ts";
import type { Declared, TypeDefinition } from "../model/value-type.ts";
import { isCollection, shapeOf } from "./shared/inspect.ts";
import { sequenceOf, type WithItems } from "./shared/sequence.ts";
import { itemsFromWire, itemsToWire } from "./shared/wire.ts";

declare module "../model/value-type.ts" {
  interface TypesByName {
    list: Declared<"list"> & { items: ValueType };
  }
}

export const list: TypeDefinition<WithItems> = {
  name: "list",
  keys: ["items", "length", "totalLength", "sorted", "distinct"],
  ...sequenceOf("items"),
  objection: ({ totalLength, items }) =>
    totalLength && !isCollection(items)
      ? { key: "totalLength", message: "`totalLength` is for lists of lists or of strings", help: "use `length`" }
      : undefined,
  shape: (type) => ({ name: "list", items: shapeOf(type.items) }),
  wire: {
    write: (type, value, numbering) => itemsToWire(type.items, value as Value[], numbering),
    read: (type, wired, numbering) => (Array.isArray(wired) ? itemsFromWire(type.items, wired, numbering) : wired),
  },
};
