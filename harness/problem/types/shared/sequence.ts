import type { Scope } from "../../model/constraint.ts";
import { trimLevels } from "../../model/tree.ts";
import { compareValues, type Value } from "../../model/value.ts";
import type { CollectionTraits, Part, TypeDefinition, ValueType } from "../../model/value-type.ts";
import { conforms, fitterOf, nestedTypes } from "./inspect.ts";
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
export function sequenceOf(
  unit: CollectionTraits<WithItems>["unit"],
): Omit<TypeDefinition<WithItems>, "name" | "keys" | "shape"> {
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

/** For a tree, in whose written form null is a gap. */
export function plainItemsOnly({ items }: WithItems): ReturnType<NonNullable<TypeDefinition["objection"]>> {
  const help = "null marks a missing node; use a number, char or string type";
  const isPlain = !items.nullable && nestedTypes(items).length === 1;
  return isPlain ? undefined : { key: "items", message: "a tree's nodes hold plain values", help };
}

export function countNodes(levels: Value): number {
  let nodes = 0;
  for (const entry of levels as Value[]) if (entry !== null) nodes++;
  return nodes;
}

export function levelsFitter(type: WithItems, scope: Scope): (levels: Value) => Value {
  const [longest, fitItem] = [longestAllowed(type, scope), fitterOf(type.items, scope)];
  return (levels) => {
    let room = longest;
    return trimLevels((levels as Value[]).map((item) => (item === null || room-- <= 0 ? null : fitItem(item))));
  };
}
