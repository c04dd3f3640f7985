import { isVariableName } from "../../../../problem/model/identifier.ts";
import { type Comparison, namesIn, type Quantity, quantitiesIn, quantity, type Term } from "../constraints/fact.ts";
import { type Draft, draftAt, isSingle, type Scope, toDraft } from "./draft.ts";
import { keyOf, replaced, sourceOf } from "./terms.ts";

/** The term with every defined quantity replaced by its definition. */
export function resolved(scope: Scope, term: Term): Term {
  return replaced(term, (inner) => {
    const definition = scope.definitions.get(keyOf(inner));
    return definition ? resolved(scope, definition) : inner;
  });
}

export const isUnknown = (scope: Scope, name: string): boolean => !draftAt(scope, { name, depth: 0 });

const isOwnLength = (scope: Scope, term: Term): term is Quantity =>
  term.kind === "quantity" && term.measure === "length" && term.column === undefined && scope.params.has(term.name);

function addDimension(scope: Scope, name: string): Quantity {
  const dimension: Draft = { ...toDraft({ type: "int" }, []), isHidden: true };
  scope.params.set(name, dimension);
  return quantity({ name, depth: 0 });
}

function tie(scope: Scope, length: Quantity, size: Term): void {
  const draft = draftAt(scope, length) as Draft;
  draft.length.exact = size;
  scope.definitions.set(keyOf(length), size);
  const dimension = size.kind === "quantity" ? scope.params.get(size.name) : undefined;
  if (dimension?.isHidden) dimension.samples.push(...sampleLengths(draft));
}

export function sampleLengths({ samples }: Draft): number[] {
  return samples.map((sample) =>
    Array.isArray(sample) ? sample.filter((item) => item !== null).length : String(sample).length,
  );
}

/** Gives a length a name of its own, so that the bounds of the same param can read it. */
export function nameLength(scope: Scope, length: Quantity): Term {
  const known = scope.definitions.get(keyOf(length));
  if (known) return known;
  let name = `${length.name}${length.depth === 0 ? "Length" : "Width"}`;
  while (!isUnknown(scope, name)) name += "_";
  const dimension = addDimension(scope, name);
  tie(scope, length, dimension);
  return dimension;
}

export function makeRectangular(scope: Scope, row: Quantity): void {
  const rows = draftAt(scope, { ...row, depth: row.depth - 1 }) as Draft;
  if (rows.items?.length.exact || rows.rectangular) return;
  if (scope.isFunction) nameLength(scope, row);
  else {
    rows.rectangular = true;
    rows.where.push("it.every((row) => row.length === it[0].length)");
  }
}

function defineLength(scope: Scope, length: Quantity, size: Term): boolean {
  const unknown = [...new Set(namesIn(size))].filter((name) => isUnknown(scope, name));
  if (unknown.length > 0 && !scope.isFunction) {
    if (size.kind !== "quantity" || length.depth > 1) return false;
    if (length.depth > 0) makeRectangular(scope, length);
    scope.definitions.set(keyOf(size), length);
    return true;
  }
  if (isOwnLength(scope, size) && scope.isFunction) {
    tie(scope, length, nameLength(scope, size));
    return true;
  }
  const isPlain = quantitiesIn(size).every((inner) => isSingle(scope, inner)) && !namesIn(size).includes(length.name);
  const canBeNamed = unknown.every((name) => name !== "it" && isVariableName(name));
  if (!isPlain || unknown.length > 1 || !canBeNamed) return false;
  for (const name of unknown) addDimension(scope, name);
  tie(scope, length, size);
  return true;
}

/** Takes `m == grid.length` and its like as a definition. False if it is an equation of another kind. */
export function define(scope: Scope, fact: Comparison): boolean {
  const [left, right] = [resolved(scope, fact.left), resolved(scope, fact.right)];
  if (sourceOf(left, keyOf) === sourceOf(right, keyOf)) return true;
  if (isOwnLength(scope, left) && defineLength(scope, left, right)) return true;
  if (isOwnLength(scope, right) && defineLength(scope, right, left)) return true;
  return [[left, right] as const, [right, left] as const].some(([name, meaning]) => {
    const names = namesIn(meaning);
    const isKnown =
      names.every((other) => !isUnknown(scope, other)) &&
      quantitiesIn(meaning).every((inner) => isSingle(scope, inner));
    if (name.kind !== "quantity" || !isUnknown(scope, name.name) || !isKnown) return false;
    scope.definitions.set(keyOf(name), meaning);
    return true;
  });
}
