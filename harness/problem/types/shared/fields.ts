import type { Scope } from "../../model/constraint.ts";
import type { FieldShape } from "../../model/shape.ts";
import type { Input, Value } from "../../model/value.ts";
import type { Field, TypeDefinition, ValueType, Walk } from "../../model/value-type.ts";
import { conforms, fitterOf, isSelfContained, shapeOf } from "./inspect.ts";
import { readValue, within } from "./read.ts";
import { valueTest } from "./value-test.ts";
import { fromWire, toWire } from "./wire.ts";

export type WithFields = ValueType & { fields: Field[] };

/**
 * What records and tuples have in common. `pack` makes a value of its fields' values, in order. Both kinds are indexed
 * by their fields' names, since a tuple's are its positions.
 */
export function fieldsOf<T extends WithFields>(
  pack: (type: T, values: Value[]) => Value,
): Pick<TypeDefinition<T>, "conforms" | "test" | "sampler" | "simplest" | "fitter" | "parts" | "wire" | "layout"> {
  const at = (value: Value, { name }: Field): Value => (value as Input)[name] ?? null;
  /** A field's constraints may read the fields before it. */
  const isTied = ({ fields }: T): boolean => fields.some(({ type }) => !isSelfContained(type));
  const inTurn = (type: T, outer: Scope, make: (field: Field, scope: Scope, index: number) => Value): Value => {
    const scope = isTied(type) ? { ...outer } : undefined;
    const values = type.fields.map((field, index) => {
      const value = make(field, scope ?? outer, index);
      if (scope) scope[field.name] = value;
      return value;
    });
    return pack(type, values);
  };
  function* choices(fields: Field[], walk: Walk, scope: Scope, chosen: Value[]): Generator<Value[]> {
    const field = fields[chosen.length];
    if (!field) return yield chosen;
    for (const value of walk.values(field.type, scope))
      yield* choices(fields, walk, { ...scope, [field.name]: value }, [...chosen, value]);
  }
  return {
    conforms(type, value) {
      const blank = pack(
        type,
        type.fields.map(() => null),
      );
      const isAlike = typeof value === "object" && value !== null && Array.isArray(value) === Array.isArray(blank);
      return (
        isAlike &&
        Object.keys(value).length === type.fields.length &&
        type.fields.every((field) => conforms(field.type, at(value, field)))
      );
    },
    test(type, outer) {
      const ready = isTied(type) ? undefined : type.fields.map((field) => valueTest(field.type, outer));
      return (value) => {
        const scope = ready ? outer : { ...outer, ...(value as Input) };
        for (const [index, field] of type.fields.entries()) {
          const violation = (ready?.[index] ?? valueTest(field.type, scope))(at(value, field));
          if (violation)
            return { ...violation, path: (Array.isArray(value) ? `[${index}]` : `.${field.name}`) + violation.path };
        }
        return undefined;
      };
    },
    sampler(type, draw, outer, room) {
      const each = Math.max(1, Math.floor(room / type.fields.length));
      if (isTied(type)) return () => inTurn(type, outer, (field, scope) => draw.sampler(field.type, scope, each)());
      const ready = type.fields.map((field) => draw.sampler(field.type, outer, each));
      return () =>
        pack(
          type,
          ready.map((next) => next()),
        );
    },
    *simplest(type, walk, scope) {
      for (const values of choices(type.fields, walk, scope, [])) yield pack(type, values);
    },
    fitter: (type, outer) => (value) =>
      inTurn(type, outer, (field, scope) => fitterOf(field.type, scope)(at(value, field))),
    parts: ({ fields }, value) =>
      fields.map((field, index) => ({
        step: Array.isArray(value) ? index : field.name,
        type: field.type,
        value: at(value, field),
      })),
    wire: {
      write: ({ fields }, value, numbering) => fields.map((field) => toWire(field.type, at(value, field), numbering)),
      read: (type, wired, numbering) =>
        Array.isArray(wired) && wired.length === type.fields.length
          ? pack(
              type,
              type.fields.map((field, index) => fromWire(field.type, wired[index] ?? null, numbering)),
            )
          : wired,
    },
    layout: "json",
  };
}

export function fieldShapes({ fields }: WithFields): FieldShape[] {
  return fields.map(({ name, type }) => ({ name, type: shapeOf(type) }));
}

export function readFields({ fields }: WithFields, raw: object): Value[] {
  return fields.map(({ name, type }, index) => {
    const step = Array.isArray(raw) ? index : name;
    return within(step, () => readValue(type, (raw as Record<string, unknown>)[step]));
  });
}
