import type { Declared, Field, TypeDefinition, ValueType } from "../model/value-type.ts";
import { fieldShapes, fieldsOf, readFields } from "./shared/fields.ts";
import { describeType } from "./shared/inspect.ts";
import { mismatch } from "./shared/read.ts";

type Tuple = Declared<"tuple"> & { fields: Field[] };

declare module "../model/value-type.ts" {
  interface TypesByName {
    tuple: Tuple;
  }
}

/** A fixed number of values, each of its own type. Written as an array. */
export const tuple: TypeDefinition<Tuple> = {
  name: "tuple",
  keys: ["fields"],
  declare({ options: { fields }, compile, refuse }) {
    if (!Array.isArray(fields) || fields.length < 2)
      return refuse(
        fields ? "fields" : "type",
        "a tuple needs a list of two or more types",
        "write { type: tuple, fields: [int, string] }",
      );
    return { fields: fields.map((_, index) => ({ name: String(index), type: compile(["fields", index]) })) };
  },
  describe: ({ fields }) => `tuple (${fields.map(({ type }) => describeType(type)).join(", ")})`,
  read(type, raw) {
    if (Array.isArray(raw) && raw.length === type.fields.length) return readFields(type, raw);
    throw mismatch(type, raw, `write a list of ${type.fields.length} values`);
  },
  ...fieldsOf<Tuple>((_type, values) => values),
  shape: (type) => ({ name: "tuple", fields: fieldShapes(type) }),
};

export function tupleOf(...types: ValueType[]): Tuple {
  return { name: "tuple", definition: tuple, fields: types.map((type, index) => ({ name: String(index), type })) };
}
