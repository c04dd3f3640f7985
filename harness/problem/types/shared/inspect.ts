import type { Expression, Scope } from "../../model/constraint.ts";
import { oncePer } from "../../model/once-per.ts";
import type { Shape } from "../../model/shape.ts";
import { allParams, type Task } from "../../model/task.ts";
import { countElements, type Input, plainCopy, type Value } from "../../model/value.ts";
import type { Part, ValueType } from "../../model/value-type.ts";

/** Questions that can be put to any type. */

export function isInteger({ definition: { number } }: ValueType): boolean {
  return number !== undefined && number.kind !== "float";
}

export function isCollection(type: ValueType): boolean {
  return type.definition.collection !== undefined;
}

/** A collection that is its members in a row, so that it can be cut anywhere. */
export function isSequence(type: ValueType): boolean {
  return type.definition.collection?.join !== undefined;
}

/** The type and the types inside it, outermost first, each with the way to it, such as `.items.start`. */
export function namedTypes(type: ValueType, way = ""): [way: string, type: ValueType][] {
  const inner = type.items ? [{ name: "items", type: type.items }] : (type.fields ?? []);
  return [[way, type], ...inner.flatMap((field) => namedTypes(field.type, `${way}.${field.name}`))];
}

export function nestedTypes(type: ValueType): ValueType[] {
  return namedTypes(type).map(([, inner]) => inner);
}

/** The expression that gives its length, if that is one number and no range. */
export function exactLength(type: ValueType | undefined): Expression | undefined {
  return type?.length && type.length.low === type.length.high ? type.length.low : undefined;
}

/** Whether it points into other params, and so means nothing without them. */
export function refersToParams(type: ValueType): boolean {
  return nestedTypes(type).some((inner) => Object.values(inner.definition.references?.(inner) ?? {}).flat().length > 0);
}

/** Whether it holds, at any depth, what the spec does not describe. */
export function isUnstructured(type: ValueType): boolean {
  return nestedTypes(type).some(({ definition }) => definition.isUnstructured);
}

export const hasUnstructuredParams = oncePer((task: Task) => allParams(task).some(({ type }) => isUnstructured(type)));

/** Only an unstructured value can hold a whole float, so no other input is copied. */
export function forExpressions(task: Task, input: Input): Input {
  return hasUnstructuredParams(task) ? plainCopy(input) : input;
}

/** The params that its constraints read or that it points into, at any depth. */
export function namesReadBy(type: ValueType): string[] {
  return nestedTypes(type).flatMap((inner) => {
    const bounds = [inner.range, inner.length, inner.totalLength].flatMap((ends) =>
      ends ? [ends.low, ends.high] : [],
    );
    const referred = Object.values(inner.definition.references?.(inner) ?? {}).flat();
    return [...[...bounds, inner.where, inner.equals].flatMap((expression) => expression?.names ?? []), ...referred];
  });
}

/** Whether its constraints read no param, so that what is worked out from them holds in every scope. */
export function isSelfContained(type: ValueType): boolean {
  return namesReadBy(type).length === 0;
}

/** What `length` counts: items, characters or nodes. */
export function lengthOf(type: ValueType, value: Value): number {
  return value === null ? 0 : (type.definition.collection?.length(value) ?? 0);
}

/** What the value adds to a case's size. */
export function elementsOf(type: ValueType, value: Value): number {
  return value === null ? 0 : (type.definition.size?.(type, value) ?? countElements(value));
}

export function partsOf(type: ValueType, value: Value): Iterable<Part> {
  return (value !== null && type.definition.parts?.(type, value)) || [];
}

/** Such as `list of list of int`. */
export function describeType(type: ValueType): string {
  if (type.definition.describe) return type.definition.describe(type);
  return type.items ? `${type.name} of ${describeType(type.items)}` : type.name;
}

export function shapeOf(type: ValueType): Shape {
  return { ...type.definition.shape(type), nullable: type.nullable ?? false, description: describeType(type) };
}

/** Whether a result has the declared type, so that a hook can rely on it. Constraints are not checked. */
export function conforms(type: ValueType, value: Value): boolean {
  return (value === null && type.nullable === true) || type.definition.conforms(type, value);
}

export function fitterOf(type: ValueType, scope: Scope): (value: Value) => Value {
  const fitted = type.definition.fitter?.(type, scope);
  return (value) => (fitted && value !== null ? fitted(value) : value);
}
