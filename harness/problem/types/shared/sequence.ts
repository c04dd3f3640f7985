import { compareValues, type Value } from "../../model/value.ts";
import type { CollectionTraits, Part, TypeDefinition, ValueType } from "../../model/value-type.ts";
import { conforms, fitterOf } from "./inspect.ts";
import { readItems } from "./read.ts";
import { collectionSampler, longestAllowed } from "./sample-collection.ts";
import { itemsTest } from "./value-test.ts";
import { simplestCollections } from "./walk.ts";

/** A declared type whose `items` the spec gives. */
export type WithItems = ValueType & { items: ValueType };

export function* itemParts({ items }: WithItems, value: Value, hasGaps = false): Generator<Part> {
  for (const [step, item] of (value as Value[]).entries())
    if (item !== null || !hasGaps) yield { step, type: items, value: item };
}

/** What the types that are written as a plain array of their items have in common. */
export function sequenceOf<T extends WithItems>(
  unit: CollectionTraits<T>["unit"],
): Omit<TypeDefinition<T>, "name" | "keys" | "shape"> {
  return {
    collection: {
      unit,
      length: (value) => (value as Value[]).length,
      members: (value) => value as Value[],
      memberType: (type) => type.items,
      join: (members) => members,
    },
    read: (type, raw) => readItems(type, raw),
    conforms: (type, value) => Array.isArray(value) && value.every((item) => conforms(type.items, item)),
    test: (type, scope) => itemsTest(type.items, scope),
    sampler: collectionSampler,
    simplest: simplestCollections,
    fitter(type, scope) {
      const [longest, fit] = [longestAllowed(type, scope), fitterOf(type.items, scope)];
      return (value) => {
        const items = (value as Value[]).slice(0, longest).map(fit);
        return type.sorted ? items.sort(compareValues) : items;
      };
    },
    parts: (type, value) => itemParts(type, value),
    layout: "items",
  };
}
