import { trimLevels } from "../../model/tree.ts";
import type { Value } from "../../model/value.ts";
import type { TypeDefinition } from "../../model/value-type.ts";
import { fitterOf, nestedTypes } from "./inspect.ts";
import { collectionSampler, longestAllowed } from "./sample-collection.ts";
import { itemParts, type WithItems } from "./sequence.ts";
import { itemsTest } from "./value-test.ts";
import { simplestCollections } from "./walk.ts";

export function countNodes(levels: Value): number {
  let nodes = 0;
  for (const entry of levels as Value[]) if (entry !== null) nodes++;
  return nodes;
}

/** What trees have in common that are written as an array in level order, in which null is a gap. */
export const levelOrderTree: Omit<TypeDefinition<WithItems>, "name" | "keys" | "read" | "conforms" | "shape"> = {
  defaultItems: "int",
  objection({ items }) {
    const help = "null marks a missing node; use a number, char or string type";
    const isPlain = !items.nullable && nestedTypes(items).length === 1;
    return isPlain ? undefined : { key: "items", message: "a tree's nodes hold plain values", help };
  },
  test: (type, scope) => itemsTest(type.items, scope, true),
  sampler: collectionSampler,
  simplest: simplestCollections,
  fitter(type, scope) {
    const [longest, fitItem] = [longestAllowed(type, scope), fitterOf(type.items, scope)];
    return (levels) => {
      let room = longest;
      return trimLevels((levels as Value[]).map((item) => (item === null || room-- <= 0 ? null : fitItem(item))));
    };
  },
  size: (_type, levels) => countNodes(levels),
  parts: (type, levels) => itemParts(type, levels, true),
  layout: "levels",
};
